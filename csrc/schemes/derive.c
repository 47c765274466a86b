#include "schemes/derive.h"

#include "schemes/family.h"
#include "support/bytes.h"

void mqsig_digest(mqsig_core core, uint8_t *out, size_t len, const uint8_t *first, size_t first_len,
                  const uint8_t *second, size_t second_len) {
  mqsig_hash hash;
  mqsig_hash_start(&hash, core.backend->primitives, core.scheme->hash);
  mqsig_hash_update(&hash, first, first_len);
  mqsig_hash_update(&hash, second, second_len);
  mqsig_hash_finish(&hash, out, len);
}

void mqsig_stretch(mqsig_core core, uint8_t *out, size_t len, uint8_t *digest) {
  size_t size = mqsig_digest_size(core);
  for (; len > size; out += size, len -= size) {
    mqsig_copy(out, digest, size);
    mqsig_digest(core, digest, size, digest, size, NULL, 0);
  }
  mqsig_copy(out, digest, len);
}

void mqsig_salted_target(mqsig_core core, uint8_t *out, size_t len, const uint8_t *digest,
                         const uint8_t *salt, size_t salt_len) {
  uint8_t link[MQSIG_HASH_MAX];
  size_t size = mqsig_digest_size(core);
  mqsig_digest(core, link, size, digest, size, salt, salt_len);
  mqsig_stretch(core, out, len, link);
  mqsig_wipe(link, sizeof link); /* the salt of a dropped attempt stays secret */
}

void mqsig_generator_start(mqsig_core core, mqsig_drbg *generator, const uint8_t *seed,
                           size_t len) {
  uint8_t start[MQSIG_DRBG_SEED];
  mqsig_copy(start, seed, len < sizeof start ? len : sizeof start);
  if (len < sizeof start) {
    mqsig_digest(core, start + len, sizeof start - len, seed, len, NULL, 0);
  }
  mqsig_drbg_start(generator, core.backend->primitives, start);
  mqsig_wipe(start, sizeof start);
}

void mqsig_signing_generator_start(mqsig_core core, mqsig_drbg *generator,
                                   const uint8_t *secret_seed, const uint8_t *input, size_t len) {
  uint8_t seed[MQSIG_HASH_MAX];
  mqsig_digest(core, seed, mqsig_digest_size(core), secret_seed, MQSIG_SEED, input, len);
  mqsig_generator_start(core, generator, seed, mqsig_digest_size(core));
  mqsig_wipe(seed, sizeof seed);
}
