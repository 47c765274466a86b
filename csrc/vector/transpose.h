/* Turning columns of bytes into rows. */
#ifndef MQSIG_VECTOR_TRANSPOSE_H
#define MQSIG_VECTOR_TRANSPOSE_H

#include <stddef.h>

#include "vector/vector.h"

/* Byte `at + i` of lines[j] goes to out[i * stride + j], for i and j below 16. */
VECTOR_LOOP void transpose_tile(uint8_t *out, size_t stride, const uint8_t *const lines[16],
                                size_t at) {
  vec a[16], b[16];
  UNROLLED
  for (size_t j = 0; j < 16; j++) {
    a[j] = vec_load(lines[j] + at);
  }
  /* Each round rotates the eight bits of a byte's position by one, so four swap row and column. */
  UNROLLED
  for (size_t round = 0; round < 4; round++) {
    vec *from = round % 2 ? b : a, *to = round % 2 ? a : b;
    UNROLLED
    for (size_t j = 0; j < 8; j++) {
      to[2 * j] = vec_zip_low8(from[j], from[j + 8]);
      to[2 * j + 1] = vec_zip_high8(from[j], from[j + 8]);
    }
  }
  UNROLLED
  for (size_t i = 0; i < 16; i++) {
    vec_store(out + i * stride, a[i]);
  }
}

/* The same for 16 lines of any length. */
VECTOR_FUNCTION void transpose_lines(uint8_t *out, size_t stride, const uint8_t *const lines[16],
                                     size_t len) {
  if (len < 16) {
    for (size_t i = 0; i < 16 * len; i++) {
      out[i / 16 * stride + i % 16] = lines[i % 16][i / 16];
    }
    return;
  }
  for (size_t at = 0; at < len; at += 16) {
    size_t from = at + 16 <= len ? at : len - 16;
    transpose_tile(out + from * stride, stride, lines, from);
  }
}

#endif
