/* Keccak-f[1600] (FIPS 202, section 3) on 64-bit words, to be compiled once per instruction set. */
#ifndef MQSIG_SYMMETRIC_KECCAK_H
#define MQSIG_SYMMETRIC_KECCAK_H

#include "support/bytes.h"
#include "symmetric/blocks.h"
#include "symmetric/words.h"

/* The left rotations of rho, by lane. */
static const uint8_t keccak_rho[25] = {0,  1,  62, 28, 27, 36, 44, 6,  55, 20, 3,  10, 43,
                                       25, 39, 41, 45, 15, 21, 8,  18, 2,  61, 56, 14};

/* `parity` holds the sums of the columns: of `in` before, and of `out` after. */
ALWAYS_INLINE void keccak_round(uint64_t *out, const uint64_t *in, uint64_t parity[5],
                                uint64_t constant) {
  uint64_t theta[5], row[5];
  UNROLLED for (size_t x = 0; x < 5; x++) {
    theta[x] = parity[(x + 4) % 5] ^ rotate_right64(parity[(x + 1) % 5], 63);
  }
  UNROLLED for (size_t y = 0; y < 5; y++) {
    UNROLLED for (size_t x = 0; x < 5; x++) {
      size_t column = (x + 3 * y) % 5, lane = column + 5 * x; /* pi */
      row[x] = rotate_right64(in[lane] ^ theta[column], (64U - keccak_rho[lane]) % 64);
    }
    UNROLLED for (size_t x = 0; x < 5; x++) {
      uint64_t lane = row[x] ^ (~row[(x + 1) % 5] & row[(x + 2) % 5]); /* chi */
      lane ^= x + y == 0 ? constant : 0;                               /* iota */
      out[x + 5 * y] = lane;
      parity[x] = y == 0 ? lane : parity[x] ^ lane;
    }
  }
}

/* Each round goes from one copy of the state to the other, as 25 lanes fit few register files. */
ALWAYS_INLINE void keccak_permute(uint64_t state[25]) {
  uint64_t other[25], parity[5], *in = state, *out = other;
  UNROLLED for (size_t x = 0; x < 5; x++) {
    parity[x] = in[x] ^ in[x + 5] ^ in[x + 10] ^ in[x + 15] ^ in[x + 20];
  }
  ROLLED for (size_t round = 0; round < 24; round++) {
    uint64_t *written = out;
    keccak_round(out, in, parity, mqsig_keccak_constants[round]);
    out = in;
    in = written;
  }
  mqsig_wipe_short(other, sizeof other);
}

#endif
