/* The ARMv8 AES instructions, eight blocks at a time. */
#include "symmetric/blocks.h"
#include "vector/target.h"

#ifdef MQSIG_NEON
#include "neon/extension.h"
#include "symmetric/counter_batch.h"

#define AES_INLINE ALWAYS_INLINE
enum { BATCH = 8 };

/* AddRoundKey, SubBytes and ShiftRows. */
AES_INLINE vec last_round(vec state, vec key) {
  __asm__(EXTENSION("aes", "aese %0.16b, %1.16b") : "+w"(state) : "w"(key));
  return state;
}

/* The same and MixColumns, kept side by side because processors fuse the pair. */
AES_INLINE vec full_round(vec state, vec key) {
  __asm__(EXTENSION("aes", "aese %0.16b, %1.16b\n\taesmc %0.16b, %0.16b") : "+w"(state) : "w"(key));
  return state;
}

AES_INLINE vec substitute(vec columns) {
  return last_round(columns, vec_zero());
}

AES_INLINE void encrypt_batch(uint8_t *out, counter_batch batch, const vec *masks, const vec *keys,
                              size_t rounds) {
  vec states[BATCH];
  UNROLLED for (size_t n = 0; n < BATCH; n++) {
    states[n] = full_round(vec_and(batch.change, masks[n]), vec_xor(batch.base, keys[0]));
  }
  ROLLED for (size_t round = 1; round < rounds - 1; round += 2) {
    UNROLLED for (size_t n = 0; n < (size_t)2 * BATCH; n++) {
      states[n % BATCH] = full_round(states[n % BATCH], keys[round + n / BATCH]);
    }
  }
  const vec last = keys[rounds - 1], whitening = keys[rounds];
  UNROLLED for (size_t n = 0; n < BATCH; n++) {
    vec_store(out + n * MQSIG_AES_BLOCK, vec_xor(last_round(states[n], last), whitening));
  }
}

#include "symmetric/aes_hardware.h"

void mqsig_armv8_aes(uint8_t *out, size_t blocks, const mqsig_aes_key *key,
                     const mqsig_counter *first) {
  counter_mode(out, blocks, key, first);
}
#endif
