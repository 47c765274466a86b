/* The SHA-256 instructions of ARMv8, and the SHA-512 ones of ARMv8.2. */
#include "symmetric/blocks.h"
#include "vector/target.h"

#ifdef MQSIG_NEON
#include <arm_neon.h>

#include "neon/extension.h"

void mqsig_armv8_sha256(uint32_t state[8], const uint8_t *in, size_t blocks) {
  for (; blocks > 0; blocks--, in += 64) {
    uint32x4_t w[4], abcd = vld1q_u32(state), efgh = vld1q_u32(state + 4);
    UNROLLED for (size_t i = 0; i < 16; i++) {
      if (i < 4) {
        w[i] = vreinterpretq_u32_u8(vrev32q_u8(vld1q_u8(in + 16 * i)));
      } else {
        __asm__(EXTENSION("sha2", "sha256su0 %0.4s, %1.4s") : "+w"(w[i % 4]) : "w"(w[(i + 1) % 4]));
        __asm__(EXTENSION("sha2", "sha256su1 %0.4s, %1.4s, %2.4s")
                : "+w"(w[i % 4])
                : "w"(w[(i + 2) % 4]), "w"(w[(i + 3) % 4]));
      }
      uint32x4_t input = vaddq_u32(w[i % 4], vld1q_u32(mqsig_sha256_constants + 4 * i)), old = abcd;
      __asm__(EXTENSION("sha2", "sha256h %q0, %q1, %2.4s") : "+w"(abcd) : "w"(efgh), "w"(input));
      __asm__(EXTENSION("sha2", "sha256h2 %q0, %q1, %2.4s") : "+w"(efgh) : "w"(old), "w"(input));
    }
    vst1q_u32(state, vaddq_u32(abcd, vld1q_u32(state)));
    vst1q_u32(state + 4, vaddq_u32(efgh, vld1q_u32(state + 4)));
  }
}

/* The high lane of one pair of words and the low lane of the next. */
VECTOR_INLINE uint64x2_t between(uint64x2_t first, uint64x2_t second) {
  return vextq_u64(first, second, 1);
}

/* Two rounds on the pairs ab, cd, ef and gh. */
VECTOR_INLINE void sha512_rounds(uint64x2_t v[4], uint64x2_t input) {
  uint64x2_t sum = vaddq_u64(v[3], between(input, input));
  __asm__(EXTENSION("sha3", "sha512h %q0, %q1, %2.2d")
          : "+w"(sum)
          : "w"(between(v[2], v[3])), "w"(between(v[1], v[2])));
  v[3] = v[2];
  v[2] = vaddq_u64(v[1], sum);
  __asm__(EXTENSION("sha3", "sha512h2 %q0, %q1, %2.2d") : "+w"(sum) : "w"(v[1]), "w"(v[0]));
  v[1] = v[0];
  v[0] = sum;
}

void mqsig_armv8_sha512(uint64_t state[8], const uint8_t *in, size_t blocks) {
  for (; blocks > 0; blocks--, in += 128) {
    uint64x2_t v[4], w[8];
    UNROLLED for (size_t i = 0; i < 8; i++) {
      v[i / 2] = vld1q_u64(state + i / 2 * 2);
      w[i] = vreinterpretq_u64_u8(vrev64q_u8(vld1q_u8(in + 16 * i)));
    }
    for (size_t t = 0; t < 80; t += 16) {
      UNROLLED for (size_t i = 0; i < 8; i++) {
        if (t > 0) {
          __asm__(EXTENSION("sha3", "sha512su0 %0.2d, %1.2d") : "+w"(w[i]) : "w"(w[(i + 1) % 8]));
          __asm__(EXTENSION("sha3", "sha512su1 %0.2d, %1.2d, %2.2d")
                  : "+w"(w[i])
                  : "w"(w[(i + 7) % 8]), "w"(between(w[(i + 4) % 8], w[(i + 5) % 8])));
        }
        sha512_rounds(v, vaddq_u64(w[i], vld1q_u64(mqsig_sha512_constants + t + 2 * i)));
      }
    }
    UNROLLED for (size_t i = 0; i < 4; i++) {
      vst1q_u64(state + 2 * i, vaddq_u64(v[i], vld1q_u64(state + 2 * i)));
    }
  }
}
#endif
