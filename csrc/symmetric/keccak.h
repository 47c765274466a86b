/* Keccak-f[1600] (FIPS 202, section 3) on 64-bit words, to be compiled once per instruction set. */
#ifndef MQSIG_SYMMETRIC_KECCAK_H
#define MQSIG_SYMMETRIC_KECCAK_H

#include "support/bytes.h"
#include "symmetric/blocks.h"
#include "symmetric/words.h"

/* The left rotations of rho, by lane. */
static const uint8_t keccak_rho[25] = {0,  1,  62, 28, 27, 36, 44, 6,  55, 20, 3,  10, 43,
                                       25, 39, 41, 45, 15, 21, 8,  18, 2,  61, 56, 14};

/* Makes the compiler store what it has and load anew. It would keep lanes in registers that it then
 * has to spill. */
ALWAYS_INLINE void keep_in_memory(const uint64_t *lanes) {
  __asm__ volatile("" : : "r"(lanes) : "memory");
}

ALWAYS_INLINE void keccak_round(uint64_t *out, const uint64_t *in, uint64_t constant) {
  uint64_t parity[5], theta[5], row[5];
  UNROLLED for (size_t x = 0; x < 5; x++) {
    parity[x] = in[x] ^ in[x + 5] ^ in[x + 10] ^ in[x + 15] ^ in[x + 20];
  }
  UNROLLED for (size_t x = 0; x < 5; x++) {
    theta[x] = parity[(x + 4) % 5] ^ rotate_right64(parity[(x + 1) % 5], 63);
  }
  UNROLLED for (size_t y = 0; y < 5; y++) {
    keep_in_memory(out);
    UNROLLED for (size_t x = 0; x < 5; x++) {
      size_t column = (x + 3 * y) % 5, lane = column + 5 * x; /* pi */
      row[x] = rotate_right64(in[lane] ^ theta[column], (64U - keccak_rho[lane]) % 64);
    }
    UNROLLED for (size_t x = 0; x < 5; x++) {
      uint64_t lane = row[x] ^ (~row[(x + 1) % 5] & row[(x + 2) % 5]); /* chi */
      out[x + 5 * y] = lane ^ (x + y == 0 ? constant : 0);             /* iota */
    }
  }
  keep_in_memory(out);
}

/* Rounds in one pass of the loop. With two, every lane has a fixed address, but V8 is slower. */
#ifdef MQSIG_SIMD128
enum { KECCAK_PASS = 1 };
#else
enum { KECCAK_PASS = 2 };
#endif

/* Each round goes from one copy of the state to the other, as 25 lanes fit few register files. */
ALWAYS_INLINE void keccak_permute(uint64_t state[25]) {
  uint64_t other[25], *in = state, *out = other;
  ROLLED for (size_t round = 0; round < 24; round += KECCAK_PASS) {
    UNROLLED for (size_t i = 0; i < KECCAK_PASS; i++) {
      uint64_t *written = out;
      keccak_round(out, in, mqsig_keccak_constants[round + i]);
      out = in;
      in = written;
    }
  }
  mqsig_wipe_short(other, sizeof other);
}

#endif
