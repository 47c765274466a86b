/* The compression function of SHA-2 (FIPS 180-4, 6.2.2 and 6.4.2) for either size of word. The
 * including file first defines `word`, `lanes` (16 bytes of words), ROUNDS, round_constants, and
 * the distances of the four sigma functions. The message schedule runs in vectors, 16 words ahead,
 * which leaves the integer units to the rounds. */
#ifndef MQSIG_SYMMETRIC_SHA2_ROUNDS_H
#define MQSIG_SYMMETRIC_SHA2_ROUNDS_H

#include "support/bytes.h"
#include "symmetric/words.h"

enum { WORD_BITS = 8 * sizeof(word), LANES = sizeof(lanes) / sizeof(word) };

#define ROTATE(x, bits) ((x) >> (bits) | (x) << (WORD_BITS - (bits)))

ALWAYS_INLINE word big_sigma(word x, const unsigned by[3]) {
  return ROTATE(x, by[0]) ^ ROTATE(x, by[1]) ^ ROTATE(x, by[2]);
}

ALWAYS_INLINE lanes small_sigma(lanes x, const unsigned by[3]) {
  return ROTATE(x, by[0]) ^ ROTATE(x, by[1]) ^ x >> by[2];
}

ALWAYS_INLINE lanes load_lanes(const void *words) {
  lanes x;
  memcpy(&x, words, sizeof x);
  return x;
}

/* The next words of the schedule, which go at w. */
ALWAYS_INLINE lanes schedule(const word *w) {
  lanes next =
      load_lanes(w - 16) + small_sigma(load_lanes(w - 15), small_sigma0) + load_lanes(w - 7);
  /* Word t needs word t - 2, so the lanes are finished two at a time. */
  next += small_sigma((lanes){w[-2], w[-1]}, small_sigma1);
  if (LANES > 2) {
    lanes moved = {0};
    moved[LANES - 2] = next[0];
    moved[LANES - 1] = next[1];
    next += small_sigma(moved, small_sigma1);
  }
  return next;
}

/* Round i of eight. The variables a to h stay where they are, and the names move. */
ALWAYS_INLINE void sha2_round(word v[8], size_t i, word input) {
  word a = v[(8 - i) % 8], b = v[(9 - i) % 8], c = v[(10 - i) % 8], *d = &v[(11 - i) % 8];
  word e = v[(12 - i) % 8], f = v[(13 - i) % 8], g = v[(14 - i) % 8], *h = &v[(15 - i) % 8];
  word t1 = *h + input + (g ^ (e & (f ^ g))) + big_sigma(e, big_sigma1);
  *d += t1;
  *h = t1 + (b ^ ((a ^ b) & (b ^ c))) + big_sigma(a, big_sigma0);
}

ALWAYS_INLINE void sha2_compress(word state[8], const uint8_t *in, size_t blocks) {
  _Alignas(16) word words[ROUNDS];
  ROLLED for (; blocks > 0; blocks--, in += 16 * sizeof(word)) {
    word v[8];
    UNROLLED for (size_t i = 0; i < 8; i++) {
      v[i] = state[i];
    }
    UNROLLED for (size_t t = 0; t < 16; t += LANES) {
      lanes x = (lanes)big_lanes((lanes64)load_lanes(in + t * sizeof(word)), sizeof(word));
      memcpy(words + t, &x, sizeof x);
    }
    ROLLED for (size_t t = 0; t < ROUNDS; t += 8) {
      word *w = words + t;
      if (t + 16 < ROUNDS) {
        UNROLLED for (size_t i = 16; i < 24; i += LANES) {
          lanes x = schedule(w + i);
          memcpy(w + i, &x, sizeof x);
        }
      }
      UNROLLED for (size_t i = 0; i < 8; i++) {
        sha2_round(v, i, w[i] + round_constants[t + i]);
      }
    }
    UNROLLED for (size_t i = 0; i < 8; i++) {
      state[i] += v[i];
    }
  }
  mqsig_wipe_short(words, sizeof words);
}

#endif
