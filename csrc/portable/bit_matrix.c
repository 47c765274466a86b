/* A scalar's bit matrix, as a prepared factor and as a linear system whose solution is 1 / scalar.
 * Column c of the matrix is the scalar times the element 1 << c. */
#include "portable/bitsliced.h"

/* Column c of the matrix of the element 1 << b. */
static unsigned basis_column(const mqsig_field *field, unsigned b, unsigned c) {
  return c < 4 ? field->basis[b].low[1 << c] : field->basis[b].high[1 << (c - 4)];
}

static bitsliced_factor basis_gf16(const mqsig_field *field, unsigned b) {
  bitsliced_factor factor;
  for (unsigned r = 0; r < 4; r++) {
    for (unsigned c = 0; c < 4; c++) {
      factor.gf16.rows[r][c] = (int16_t)(0 - (basis_column(field, b, c) >> r & 1));
    }
  }
  return factor;
}

static bitsliced_factor basis_gf256(const mqsig_field *field, unsigned b) {
  uint64_t diagonals = 0; /* one in each byte */
  for (unsigned c = 0; c < 8; c++) {
    uint64_t rotated = (basis_column(field, b, c) * 0x101 >> c) & 0xff;
    uint64_t bit_d_in_byte_d = rotated * 0x0101010101010101 & 0x8040201008040201;
    diagonals |= ((bit_d_in_byte_d + 0x7f7f7f7f7f7f7f7f) & 0x8080808080808080) >> (7 - c);
  }
  bitsliced_factor factor;
  for (unsigned d = 0; d < 8; d++) {
    factor.diagonals[d] = (uint32_t)(diagonals >> 8 * d & 0xff) * 0x01010101;
  }
  return factor;
}

static void expand_tower16(mqsig_multiplier *factors, const uint8_t *vector, size_t count) {
  int16_t planes[4];
  bit_matrix matrix;
  for (size_t i = 0; i < count; i++) {
    for (unsigned b = 0; b < 4; b++) {
      planes[b] = (int16_t)mask_of_bit(vector[i / 2], (unsigned)(i % 2 * 4) + b);
    }
    matrix = tower_matrix(planes);
    memcpy(&factors[i], &matrix, sizeof matrix);
  }
  mqsig_wipe(planes, sizeof planes);
  mqsig_wipe(&matrix, sizeof matrix);
}

/* In any field the matrix is linear in the scalar: a sum of those of the basis. */
static void expand_from_tables(const mqsig_field *field, mqsig_multiplier *factors,
                               const uint8_t *vector, size_t count) {
  bitsliced_factor basis[8], sum;
  for (unsigned b = 0; b < field->bits; b++) {
    basis[b] = field->bits == 4 ? basis_gf16(field, b) : basis_gf256(field, b);
  }
  for (size_t i = 0; i < count; i++) {
    uint8_t scalar = mqsig_field_element(field, vector, i);
    sum = (bitsliced_factor){.words = {0}};
    for (unsigned b = 0; b < field->bits; b++) {
      uint64_t mask = mask_of_bit(scalar, b);
      for (size_t w = 0; w < 4; w++) {
        sum.words[w] ^= mqsig_opaque(basis[b].words[w] & mask);
      }
    }
    memcpy(&factors[i], &sum, sizeof sum);
  }
  mqsig_wipe(&sum, sizeof sum);
}

void mqsig_bitsliced_expand(const mqsig_field *field, mqsig_multiplier *factors,
                            const uint8_t *vector, size_t count) {
  if (field == &mqsig_gf16_tower) {
    expand_tower16(factors, vector, count);
  } else {
    expand_from_tables(field, factors, vector, count);
  }
}

/* Kim and Kim, section 3.2: solves M b = (1, 0, ..., 0) by Gauss-Jordan elimination on columns.
 * Above its low byte, each column records which of the first columns it is the sum of. */
uint8_t mqsig_bitsliced_invert(const mqsig_field *field, uint8_t element) {
  unsigned bits = field->bits;
  uint64_t columns[8] = {0};
  for (unsigned c = 0; c < bits; c++) {
    columns[c] = 0x100U << c;
    for (unsigned b = 0; b < bits; b++) {
      columns[c] ^= basis_column(field, b, c) & mask_of_bit(element, b);
    }
  }
  for (unsigned k = 0; k < bits; k++) {
    for (unsigned c = k + 1; c < bits; c++) {
      columns[k] ^= columns[c] & mask_of_bit(~columns[k], k);
    }
    for (unsigned c = 0; c < bits; c++) {
      columns[c] ^= c == k ? 0 : columns[k] & mask_of_bit(columns[c], k);
    }
  }
  uint8_t inverse = (uint8_t)(columns[0] >> 8 & mask_of_bit(columns[0], 0));
  mqsig_wipe(columns, sizeof columns);
  return inverse;
}
