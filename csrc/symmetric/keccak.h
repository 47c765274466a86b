/* Keccak-f[1600] (FIPS 202, section 3) on 64-bit words, to be compiled once per instruction set. */
#ifndef MQSIG_SYMMETRIC_KECCAK_H
#define MQSIG_SYMMETRIC_KECCAK_H

#include "support/secret.h"
#include "symmetric/blocks.h"
#include "symmetric/words.h"

/* The left rotations of rho, by lane. */
static const uint8_t keccak_rho[25] = {0,  1,  62, 28, 27, 36, 44, 6,  55, 20, 3,  10, 43,
                                       25, 39, 41, 45, 15, 21, 8,  18, 2,  61, 56, 14};

static inline __attribute__((always_inline)) void
keccak_round(uint64_t *restrict out, const uint64_t *restrict in, uint64_t constant) {
  uint64_t parity[5], theta[5], row[5];
#pragma GCC unroll 5
  for (size_t x = 0; x < 5; x++) {
    parity[x] = in[x] ^ in[x + 5] ^ in[x + 10] ^ in[x + 15] ^ in[x + 20];
  }
#pragma GCC unroll 5
  for (size_t x = 0; x < 5; x++) {
    theta[x] = parity[(x + 4) % 5] ^ rotate_right64(parity[(x + 1) % 5], 63);
  }
#pragma GCC unroll 5
  for (size_t y = 0; y < 5; y++) {
#pragma GCC unroll 5
    for (size_t x = 0; x < 5; x++) {
      size_t column = (x + 3 * y) % 5, lane = column + 5 * x; /* pi */
      row[x] = rotate_right64(in[lane] ^ theta[column], (64U - keccak_rho[lane]) % 64);
    }
#pragma GCC unroll 5
    for (size_t x = 0; x < 5; x++) {
      out[x + 5 * y] = row[x] ^ (~row[(x + 1) % 5] & row[(x + 2) % 5]); /* chi */
    }
  }
  out[0] ^= constant; /* iota */
}

static inline __attribute__((always_inline)) void keccak_permute(uint64_t state[25]) {
  uint64_t other[25];
  for (size_t round = 0; round < 24; round += 2) {
    keccak_round(other, state, mqsig_keccak_constants[round]);
    keccak_round(state, other, mqsig_keccak_constants[round + 1]);
  }
  mqsig_wipe(other, sizeof other);
}

#endif
