/* The ways in which the schemes use their hash H. */
#ifndef MQSIG_SCHEMES_DERIVE_H
#define MQSIG_SCHEMES_DERIVE_H

#include "schemes/core.h"
#include "symmetric/drbg.h"

static inline size_t mqsig_digest_size(mqsig_core core) {
  return mqsig_hash_size(core.scheme->hash);
}

/* out = the first len bytes of H(first || second). It may overlap either. */
void mqsig_digest(mqsig_core core, uint8_t *out, size_t len, const uint8_t *first, size_t first_len,
                  const uint8_t *second, size_t second_len);

/* out = the first len bytes of c || H(c) || H(H(c)) || ..., for a digest c, which is spoilt. */
void mqsig_stretch(mqsig_core core, uint8_t *out, size_t len, uint8_t *digest);

/* out = len bytes stretched from H(H(message) || salt): the target of Rainbow and of MQ-Sign's
 * first round, given the inner digest. */
void mqsig_salted_target(mqsig_core core, uint8_t *out, size_t len, const uint8_t *digest,
                         const uint8_t *salt, size_t salt_len);

/* Starts the generator with the first 48 bytes of seed || H(seed). */
void mqsig_generator_start(mqsig_core core, mqsig_drbg *generator, const uint8_t *seed, size_t len);

/* The generator of one signature: the same, on H(secret seed || input). */
void mqsig_signing_generator_start(mqsig_core core, mqsig_drbg *generator,
                                   const uint8_t *secret_seed, const uint8_t *input, size_t len);

#endif
