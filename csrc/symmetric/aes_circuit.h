/* The parts of bitsliced AES that do not depend on the width of a word. The including file defines
 * `plane`, a type with C's bitwise operators. Plane b holds bit b of many state bytes. */
#ifndef MQSIG_SYMMETRIC_AES_CIRCUIT_H
#define MQSIG_SYMMETRIC_AES_CIRCUIT_H

#include <stddef.h>
#include <stdint.h>

#include "symmetric/words.h"

/* Also the including file's: row r takes the place of row r - rows, for `rows` of 1 or 2. */
ALWAYS_INLINE plane turn_plane(plane p, unsigned rows);

ALWAYS_INLINE void swap_bits(plane *low, plane *high, unsigned distance, uint64_t mask) {
  plane difference = (*low >> distance ^ *high) & mask;
  *high ^= difference;
  *low ^= difference << distance;
}

/* Exchanges the index of a word with the index of a bit in its byte: bytes to planes, and back. */
ALWAYS_INLINE void transpose_planes(plane s[8]) {
  UNROLLED for (unsigned level = 0; level < 3; level++) {
    unsigned distance = 1U << level;
    uint64_t mask = UINT64_MAX / ((1U << distance) + 1); /* 0x55..., 0x33..., 0x0f... */
    UNROLLED for (unsigned i = 0; i < 8; i++) {
      if ((i & distance) == 0) {
        swap_bits(&s[i], &s[i + distance], distance, mask);
      }
    }
  }
}

ALWAYS_INLINE void add_planes(plane s[8], const plane key[8]) {
  UNROLLED for (size_t b = 0; b < 8; b++) {
    s[b] ^= key[b];
  }
}

/* MixColumns: row r becomes 2 (s[r] + s[r+1]) + s[r+1] + (s[r+2] + s[r+3]). Doubling moves each
 * plane up by one, and adds the top one at 1 + x + x^3 + x^4. */
ALWAYS_INLINE void mix_planes(plane s[8]) {
  plane pair[8];
  UNROLLED for (unsigned b = 0; b < 8; b++) {
    pair[b] = s[b] ^ turn_plane(s[b], 1);
  }
  UNROLLED for (unsigned b = 0; b < 8; b++) {
    s[b] = pair[(b + 7) % 8] ^ turn_plane(s[b], 1) ^ turn_plane(pair[b], 2);
  }
  s[1] ^= pair[7];
  s[3] ^= pair[7];
  s[4] ^= pair[7];
}

/* The constant of the S-box. MixColumns maps a state full of it to itself, so the circuit leaves it
 * out and the round keys bring it in. */
enum { SBOX_CONSTANT = 0x63 };

/* SubBytes without that constant, by Boyar and Peralta's circuit of 32 AND and 83 XOR. */
ALWAYS_INLINE void substitute_planes(plane s[8]) {
  /* Into a tower field, with the sums that its Karatsuba products need. */
  plane y14 = s[4] ^ s[2], y13 = s[7] ^ s[1], y9 = s[7] ^ s[4], y8 = s[7] ^ s[2];
  plane t0 = s[6] ^ s[5], y1 = t0 ^ s[0], y4 = y1 ^ s[4], y12 = y13 ^ y14;
  plane y2 = y1 ^ s[7], y5 = y1 ^ s[1], y3 = y5 ^ y8, t1 = s[3] ^ y12;
  plane y15 = t1 ^ s[2], y20 = t1 ^ s[6], y6 = y15 ^ s[0], y10 = y15 ^ t0;
  plane y11 = y20 ^ y9, y7 = s[0] ^ y11, y17 = y10 ^ y11, y19 = y10 ^ y8;
  plane y16 = t0 ^ y11, y21 = y13 ^ y16, y18 = s[7] ^ y16, y0 = s[0];

  /* The norm, in GF(16). */
  plane t2 = y12 & y15, t4 = (y3 & y6) ^ t2, t6 = (y4 & y0) ^ t2;
  plane t7 = y13 & y16, t9 = (y5 & y1) ^ t7, t11 = (y2 & y7) ^ t7;
  plane t12 = y9 & y11, t14 = (y14 & y17) ^ t12, t16 = (y8 & y10) ^ t12;
  plane t21 = t4 ^ t14 ^ y20, t22 = t6 ^ t16 ^ y19, t23 = t9 ^ t14 ^ y21, t24 = t11 ^ t16 ^ y18;

  /* Its inverse. */
  plane t25 = t21 ^ t22, t26 = t21 & t23, t27 = t24 ^ t26, t29 = (t25 & t27) ^ t22;
  plane t33 = ((t22 ^ t26) & (t23 ^ t24)) ^ t24, t36 = t24 & (t27 ^ t33);
  plane t37 = t36 ^ t23 ^ t33, t40 = t25 ^ (t29 & (t27 ^ t36));
  plane t41 = t40 ^ t37, t42 = t29 ^ t33, t43 = t29 ^ t40, t44 = t33 ^ t37, t45 = t42 ^ t41;

  /* That times each half of the input. */
  plane z0 = t44 & y15, z1 = t37 & y6, z2 = t33 & y0, z3 = t43 & y16, z4 = t40 & y1;
  plane z5 = t29 & y7, z6 = t42 & y11, z7 = t45 & y17, z8 = t41 & y10;
  plane z9 = t44 & y12, z10 = t37 & y3, z11 = t33 & y4, z12 = t43 & y13, z13 = t40 & y5;
  plane z14 = t29 & y2, z15 = t42 & y9, z16 = t45 & y14, z17 = t41 & y8;

  /* Out of the tower, and through the matrix of the affine map. */
  plane t46 = z15 ^ z16, t48 = z5 ^ z13, t49 = z9 ^ z10, t50 = z2 ^ z12, t53 = z0 ^ z3;
  plane t57 = t50 ^ t53, t58 = z4 ^ t46, t59 = z3 ^ z6 ^ z7, t61 = z14 ^ t57;
  plane t62 = z7 ^ z8 ^ t58, t63 = t49 ^ t58, t64 = z4 ^ t59, t65 = t61 ^ t62, t66 = z1 ^ t63;
  s[7] = t59 ^ t63;
  s[4] = t53 ^ t66;
  s[6] = t64 ^ s[4];
  s[5] = z16 ^ z17 ^ t64 ^ t65;
  s[3] = z2 ^ z5 ^ t66;
  s[2] = z10 ^ z11 ^ t65;
  s[1] = z12 ^ t48 ^ t62;
  s[0] = t48 ^ t46 ^ t57;
}

#endif
