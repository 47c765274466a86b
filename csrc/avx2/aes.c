/* AES-NI, eight blocks at a time. */
#include "symmetric/blocks.h"
#include "vector/target.h"

#ifdef MQSIG_AVX2
#include "symmetric/counter_batch.h"

#define AES_TARGET __attribute__((target("avx2,aes")))
#define AES_INLINE ALWAYS_INLINE AES_TARGET
enum { BATCH = 8 };

AES_INLINE vec substitute(vec columns) {
  return _mm_aesenclast_si128(columns, vec_zero());
}

AES_INLINE void encrypt_batch(uint8_t *out, counter_batch batch, const vec *masks, const vec *keys,
                              size_t rounds) {
  vec states[BATCH];
  batch.base = vec_xor(batch.base, keys[0]);
  UNROLLED for (size_t n = 0; n < BATCH; n++) {
    states[n] = batch_block(batch, masks[n]);
  }
  ROLLED for (size_t round = 1; round < rounds; round++) {
    UNROLLED for (size_t n = 0; n < BATCH; n++) {
      states[n] = _mm_aesenc_si128(states[n], keys[round]);
    }
  }
  UNROLLED for (size_t n = 0; n < BATCH; n++) {
    vec_store(out + n * MQSIG_AES_BLOCK, _mm_aesenclast_si128(states[n], keys[rounds]));
  }
}

#include "symmetric/aes_hardware.h"

AES_TARGET void mqsig_aesni_aes(uint8_t *out, size_t blocks, const mqsig_aes_key *key,
                                const mqsig_counter *first) {
  counter_mode(out, blocks, key, first);
}
#endif
