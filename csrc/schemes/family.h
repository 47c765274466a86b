/* What a family adds to the core: its mathematics and its byte layout. */
#ifndef MQSIG_SCHEMES_FAMILY_H
#define MQSIG_SCHEMES_FAMILY_H

#include "algebra/quadratic.h"
#include "schemes/core.h"

enum { MQSIG_SEED = 32, MQSIG_MAX_BLOCKS = 3 };

struct mqsig_family {
  mqsig_sizes (*sizes)(const mqsig_scheme *scheme);

  void (*plan_keygen)(mqsig_job *job, mqsig_core core, uint8_t *public_key, uint8_t *secret_key,
                      const uint8_t *seed);

  /* Makes the signing key, and the public key unless that is NULL, from the seed in a secret key.
   * Returns how many bytes at the front of the signing key that seed settles. */
  size_t (*plan_rebuild)(mqsig_job *job, mqsig_core core, uint8_t *public_key, uint8_t *signing_key,
                         const uint8_t *secret_key);

  void (*plan_verifying_key)(mqsig_job *job, mqsig_core core, uint8_t *verifying_key,
                             const uint8_t *public_key);

  mqsig_status (*sign)(mqsig_core core, uint8_t *signature, const mqsig_absorbed *message,
                       const uint8_t *signing_key, mqsig_entropy entropy);

  /* Verification asks whether the public map takes the signature to the target. These give the two:
   * the blocks of the map, and their number, in which variable n is the constant 1; and the target.
   */
  size_t (*public_map)(const mqsig_scheme *scheme, mqsig_terms blocks[MQSIG_MAX_BLOCKS],
                       const uint8_t *verifying_key);
  void (*target)(mqsig_core core, uint8_t *target, const mqsig_absorbed *message,
                 const uint8_t *salt, const uint8_t *verifying_key);
};

static inline mqsig_algebra mqsig_algebra_of(mqsig_core core) {
  return (mqsig_algebra){core.scheme->field, core.backend->kernels};
}

static inline size_t mqsig_equations(const mqsig_scheme *scheme) {
  return scheme->oil + scheme->second_oil;
}

static inline size_t mqsig_variables(const mqsig_scheme *scheme) {
  return scheme->vinegar + mqsig_equations(scheme);
}

/* The bytes that `count` elements take. */
static inline size_t mqsig_len(const mqsig_scheme *scheme, size_t count) {
  return mqsig_field_bytes(scheme->field, count);
}

#endif
