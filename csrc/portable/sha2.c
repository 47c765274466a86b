#include "support/secret.h"
#include "symmetric/blocks.h"
#include "symmetric/words.h"

#define DEFINE(name, word, bits, rounds, k, A, B, C, D, E, F, G, H, I, J, K, L)                    \
  void name(word state[8], const uint8_t *in, size_t blocks) {                                     \
    word w[rounds];                                                                                \
    for (; blocks > 0; blocks--, in += 2 * bits) {                                                 \
      word a = state[0], b = state[1], c = state[2], d = state[3], e = state[4], f = state[5],     \
           g = state[6], h = state[7];                                                             \
      for (size_t t = 0; t < rounds; t++) {                                                        \
        w[t] = t < 16 ? load_big##bits(in + t * sizeof(word))                                      \
                      : w[t - 16] + w[t - 7] +                                                     \
                            (rotate_right##bits(w[t - 15], G) ^ rotate_right##bits(w[t - 15], H) ^ \
                             w[t - 15] >> I) +                                                     \
                            (rotate_right##bits(w[t - 2], J) ^ rotate_right##bits(w[t - 2], K) ^   \
                             w[t - 2] >> L);                                                       \
        word t1 =                                                                                  \
            h + (rotate_right##bits(e, D) ^ rotate_right##bits(e, E) ^ rotate_right##bits(e, F)) + \
            (g ^ (e & (f ^ g))) + k[t] + w[t];                                                     \
        word t2 =                                                                                  \
            (rotate_right##bits(a, A) ^ rotate_right##bits(a, B) ^ rotate_right##bits(a, C)) +     \
            (b ^ ((a ^ b) & (b ^ c)));                                                             \
        h = g, g = f, f = e, e = d + t1, d = c, c = b, b = a, a = t1 + t2;                         \
      }                                                                                            \
      state[0] += a, state[1] += b, state[2] += c, state[3] += d, state[4] += e, state[5] += f,    \
          state[6] += g, state[7] += h;                                                            \
    }                                                                                              \
    mqsig_wipe(w, sizeof w);                                                                       \
  }

DEFINE(mqsig_portable_sha256, uint32_t, 32, 64, mqsig_sha256_constants, 2, 13, 22, 6, 11, 25, 7, 18,
       3, 17, 19, 10)
DEFINE(mqsig_portable_sha512, uint64_t, 64, 80, mqsig_sha512_constants, 28, 34, 39, 14, 18, 41, 1,
       8, 7, 19, 61, 6)
