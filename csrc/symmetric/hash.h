/* SHA-2 (FIPS 180-4) and SHAKE256 (FIPS 202), on a message that comes in pieces. */
#ifndef MQSIG_SYMMETRIC_HASH_H
#define MQSIG_SYMMETRIC_HASH_H

#include <stddef.h>
#include <stdint.h>

#include "symmetric/primitives.h"

typedef enum { MQSIG_SHA256, MQSIG_SHA384, MQSIG_SHA512, MQSIG_SHAKE256 } mqsig_hash_kind;

enum { MQSIG_HASH_MAX = 64 };

/* Flat: a copy carries on from the same point. */
typedef struct {
  union {
    struct {
      union {
        uint32_t narrow[8];
        uint64_t wide[8];
      };
      uint8_t block[128];
    } sha2;
    uint64_t lanes[25];
  };
  uint64_t length; /* bytes so far */
  const mqsig_primitives *primitives;
  mqsig_hash_kind kind;
  unsigned filled; /* bytes of the current block */
} mqsig_hash;

/* The length of a digest. That of SHAKE256 is taken to be 64. */
static inline size_t mqsig_hash_size(mqsig_hash_kind kind) {
  return kind == MQSIG_SHA256 ? 32 : kind == MQSIG_SHA384 ? 48 : 64;
}

void mqsig_hash_start(mqsig_hash *hash, const mqsig_primitives *primitives, mqsig_hash_kind kind);

/* `bytes` may be NULL if len is 0. */
void mqsig_hash_update(mqsig_hash *hash, const uint8_t *bytes, size_t len);

/* Writes the first len bytes of the digest, and wipes the state. Only SHAKE256 can give more than
 * mqsig_hash_size. */
void mqsig_hash_finish(mqsig_hash *hash, uint8_t *out, size_t len);

#endif
