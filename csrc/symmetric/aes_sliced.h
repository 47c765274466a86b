/* AES on eight blocks at once, bitsliced: bit n of each lane of a plane belongs to block n. */
#ifndef MQSIG_SYMMETRIC_AES_SLICED_H
#define MQSIG_SYMMETRIC_AES_SLICED_H

#include "symmetric/aes_rows.h"

typedef lanes64 plane;
#include "symmetric/aes_circuit.h"

enum { SLICED_BLOCKS = 8 };

/* A round key for all eight blocks. */
VECTOR_INLINE void slice_key(plane planes[8], vec key) {
  UNROLLED for (unsigned b = 0; b < 8; b++) {
    planes[b] = (plane)vec_equal(vec_or(key, vec_splat((uint8_t) ~(1U << b))), vec_splat(0xff));
  }
}

VECTOR_INLINE plane turn_plane(plane p, unsigned rows) {
  return (plane)turn_rows((vec)p, rows);
}

/* Encrypts eight states in place, under `rounds` + 1 sliced keys. */
VECTOR_INLINE void sliced_encrypt(plane s[SLICED_BLOCKS], const plane *keys, size_t rounds) {
  const aes_row_tables *rows = unknown_table(&aes_rows);
  const vec shift_rows = vec_load(rows->shift_rows);
  const plane *last_key = keys + 8 * rounds;
  transpose_planes(s);
  for (;;) {
    UNROLLED for (size_t b = 0; b < 8; b++) {
      s[b] = (plane)vec_lookup((vec)(s[b] ^ keys[b]), shift_rows);
    }
    substitute_planes(s);
    keys += 8;
    if (keys == last_key) {
      break;
    }
    mix_planes(s);
  }
  add_planes(s, keys);
  transpose_planes(s);
}

#endif
