/* Bitsliced multiplication in GF(16), after Kim and Kim, "Efficient Implementation of Finite Field
 * Operations in NIST PQC Rainbow" (2021). Plane i of an operand holds bit i of 64 elements.
 *
 * A product is the bit matrix of one factor times the bits of the other: 16 AND and 12 XOR. In the
 * tower field that matrix costs 5 XOR more, so 17 in all, where the paper has 19. */
#ifndef MQSIG_PORTABLE_CIRCUIT_H
#define MQSIG_PORTABLE_CIRCUIT_H

#include <stddef.h>
#include <stdint.h>

/* A test supplies gates that count. */
#ifndef GATE_AND
#define GATE_AND(a, b) ((a) & (b))
#define GATE_XOR(a, b) ((a) ^ (b))
#endif

/* Each entry is all ones or all zeros, and short, so that the matrix fits a prepared factor. */
typedef struct {
  int16_t rows[4][4];
} bit_matrix;

/* The matrix of section 3.2. Equation (2), as printed, is not a field's multiplication. */
static inline bit_matrix tower_matrix(const int16_t a[4]) {
  int16_t p = (int16_t)GATE_XOR(a[0], a[1]), q = (int16_t)GATE_XOR(a[2], a[3]);
  int16_t r = (int16_t)GATE_XOR(a[0], a[2]), s = (int16_t)GATE_XOR(a[1], a[3]);
  int16_t u = (int16_t)GATE_XOR(p, q);
  return (bit_matrix){{
      {a[0], a[1], a[3], q},
      {a[1], p, q, a[2]},
      {a[2], a[3], r, s},
      {a[3], q, s, u},
  }};
}

/* One plane of a product: a row of the matrix times the planes of b. */
static inline uint64_t row_times_planes(const int16_t row[4], const uint64_t b[4]) {
  return GATE_XOR(GATE_XOR(GATE_AND((uint64_t)row[0], b[0]), GATE_AND((uint64_t)row[1], b[1])),
                  GATE_XOR(GATE_AND((uint64_t)row[2], b[2]), GATE_AND((uint64_t)row[3], b[3])));
}

#endif
