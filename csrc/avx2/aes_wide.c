/* VAES, with two blocks in each register. */
#include "symmetric/blocks.h"
#include "vector/target.h"

#ifdef MQSIG_AVX2
#include "symmetric/counter_batch.h"

#define AES_TARGET __attribute__((target("avx2,aes,vaes")))
#define AES_INLINE ALWAYS_INLINE AES_TARGET
enum { PAIRS = 8, BATCH = 2 * PAIRS };

AES_INLINE vec substitute(vec columns) {
  return _mm_aesenclast_si128(columns, vec_zero());
}

AES_INLINE __m256i twice(vec block) {
  return _mm256_broadcastsi128_si256(block);
}

AES_INLINE void encrypt_batch(uint8_t *out, counter_batch batch, const vec *masks, const vec *keys,
                              size_t rounds) {
  __m256i pairs[PAIRS], base = twice(vec_xor(batch.base, keys[0])), change = twice(batch.change);
  UNROLLED for (size_t n = 0; n < PAIRS; n++) {
    pairs[n] = base ^ (change & _mm256_loadu_si256((const __m256i_u *)masks + n));
  }
  ROLLED for (size_t round = 1; round < rounds; round++) {
    UNROLLED for (size_t n = 0; n < PAIRS; n++) {
      pairs[n] = _mm256_aesenc_epi128(pairs[n], twice(keys[round]));
    }
  }
  UNROLLED for (size_t n = 0; n < PAIRS; n++) {
    _mm256_storeu_si256((__m256i_u *)out + n,
                        _mm256_aesenclast_epi128(pairs[n], twice(keys[rounds])));
  }
}

#include "symmetric/aes_hardware.h"

AES_TARGET void mqsig_vaes_aes(uint8_t *out, size_t blocks, const mqsig_aes_key *key,
                               const mqsig_counter *first) {
  if (blocks <= PAIRS) {
    mqsig_aesni_aes(out, blocks, key, first);
  } else {
    counter_mode(out, blocks, key, first);
  }
}
#endif
