/* SHA-256 by the SHA extensions, and the portable SHA-512 and Keccak with RORX and ANDN. */
#include "symmetric/blocks.h"
#include "vector/target.h"

#ifdef MQSIG_AVX2
#include "symmetric/keccak.h"
#include "symmetric/sha512.h"

#define WITH_BMI __attribute__((target("avx2,bmi,bmi2")))

WITH_BMI void mqsig_avx2_sha512(uint64_t state[8], const uint8_t *in, size_t blocks) {
  sha2_compress(state, in, blocks);
}

WITH_BMI void mqsig_avx2_keccak(uint64_t state[25]) {
  keccak_permute(state);
}

__attribute__((target("avx2,sha"))) void mqsig_shani_sha256(uint32_t state[8], const uint8_t *in,
                                                            size_t blocks) {
  const vec big_endian = _mm_set_epi32(0x0c0d0e0f, 0x08090a0b, 0x04050607, 0x00010203);
  /* The instructions name their lanes from the highest down. */
  lanes32 abef = {state[5], state[4], state[1], state[0]};
  lanes32 cdgh = {state[7], state[6], state[3], state[2]};
  for (; blocks > 0; blocks--, in += 64) {
    vec w[4], front = (vec)abef, back = (vec)cdgh;
    UNROLLED for (size_t i = 0; i < 16; i++) {
      if (i < 4) {
        w[i] = vec_lookup(vec_load(in + 16 * i), big_endian);
      } else {
        vec newest = w[(i + 3) % 4], seven_back = _mm_alignr_epi8(newest, w[(i + 2) % 4], 4);
        vec sum = _mm_add_epi32(_mm_sha256msg1_epu32(w[i % 4], w[(i + 1) % 4]), seven_back);
        w[i % 4] = _mm_sha256msg2_epu32(sum, newest);
      }
      vec input =
          _mm_add_epi32(w[i % 4], vec_load((const uint8_t *)&mqsig_sha256_constants[4 * i]));
      back = _mm_sha256rnds2_epu32(back, front, input);
      front = _mm_sha256rnds2_epu32(front, back, vec_zip_high64(input, input));
    }
    abef += (lanes32)front;
    cdgh += (lanes32)back;
  }
  lanes32 abcd = {abef[3], abef[2], cdgh[3], cdgh[2]}, efgh = {abef[1], abef[0], cdgh[1], cdgh[0]};
  memcpy(state, &abcd, sizeof abcd);
  memcpy(state + 4, &efgh, sizeof efgh);
}
#endif
