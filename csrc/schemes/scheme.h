/* A parameter set is data: dimensions, a field, a hash, and the family that interprets them. */
#ifndef MQSIG_SCHEMES_SCHEME_H
#define MQSIG_SCHEMES_SCHEME_H

#include <stdbool.h>
#include <stddef.h>

#include "algebra/field.h"
#include "mqsig.h"
#include "symmetric/hash.h"

typedef struct mqsig_family mqsig_family;
extern const mqsig_family mqsig_rainbow, mqsig_mq_sign, mqsig_uov;

enum {
  /* Rainbow and UOV: which keys are stored as seeds. */
  MQSIG_SHORT_PUBLIC = 1 << 0,
  MQSIG_SHORT_SECRET = 1 << 1,
  /* MQ-Sign: the shape of the central map, and the version. */
  MQSIG_SPARSE_VV = 1 << 2,
  MQSIG_SPARSE_VO = 1 << 3,
  MQSIG_LINEAR_FORMS_VV = 1 << 4,
  MQSIG_VERSION_2 = 1 << 5,
};

/* Over GF(16) the dimensions are even, as vectors are joined byte to byte. */
struct mqsig_scheme {
  const char *id;
  const mqsig_family *family;
  const mqsig_field *field;
  mqsig_hash_kind hash;
  size_t vinegar;
  size_t oil;
  size_t second_oil; /* Rainbow's second layer, and 0 elsewhere */
  unsigned form;
};

typedef struct {
  size_t seed, entropy, public_key, secret_key, signature;
  /* The prepared keys: plain bytes with no pointers. They are the long secret key and the long
   * public key, so a stored key of the same length is its own prepared form. */
  size_t signing_key, verifying_key;
  size_t token; /* 0 where there is no offline signing */
} mqsig_sizes;

mqsig_sizes mqsig_sizes_of(const mqsig_scheme *scheme);

enum { MQSIG_SCHEME_COUNT = 39 };
extern const mqsig_scheme mqsig_schemes[MQSIG_SCHEME_COUNT];

#endif
