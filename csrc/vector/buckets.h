/* Buckets, for public data only. No term is multiplied: each cell is added to the bucket of its
 * monomial's value, and only the buckets are multiplied, at the end. */
#ifndef MQSIG_VECTOR_BUCKETS_H
#define MQSIG_VECTOR_BUCKETS_H

#include "backend.h"
#include "vector/lanes.h"

enum { BUCKET_REGISTERS = 7 };

static inline size_t first_column_of(const mqsig_terms *block, size_t row) {
  return !block->triangular ? 0 : row < block->columns ? row : block->columns;
}

static inline const uint8_t *first_cell_of(const mqsig_terms *block, size_t row, size_t len) {
  return block->cells + mqsig_steps_offset(block->steps, row) + first_column_of(block, row) * len;
}

static inline size_t whole_registers(size_t len) {
  return (len + VEC_BYTES - 1) / VEC_BYTES * VEC_BYTES;
}

/* Row t of `rows` gets x times the sum of the four `basis` scalars at the bits of t. */
VECTOR_LOOP void tabulate_vartime(uint8_t *rows, size_t stride, const mqsig_multiplier *basis,
                                  const uint8_t *x) {
  for (size_t at = 0; at < stride; at += VEC_BYTES) {
    vec_nibbles lanes = vec_split(vec_load(x + at));
    vec products[4], sum = vec_zero();
    UNROLLED
    for (size_t b = 0; b < 4; b++) {
      products[b] = vec_times(vec_load_multiplier(&basis[b]), lanes);
    }
    vec_store(rows + at, sum);
    UNROLLED
    for (unsigned step = 1; step < 16; step++) { /* in Gray code order, a bit at a time */
      sum = vec_xor(sum, products[__builtin_ctz(step)]);
      vec_store(rows + (step ^ step >> 1) * stride + at, sum);
    }
  }
}

VECTOR_INLINE void add_cell_vartime(uint8_t *buckets, size_t value, const uint8_t *cell,
                                    size_t registers, size_t last) {
  uint8_t *bucket = buckets + value * registers * VEC_BYTES;
  vec terms[BUCKET_REGISTERS];
  UNROLLED
  for (size_t w = 0; w < registers; w++) {
    terms[w] = vec_load(cell + strip_offset(w, registers, last));
  }
  strip_add(bucket, terms, registers, (registers - 1) * VEC_BYTES);
}

/* Adds a strip of each of `count` cells, len bytes apart, to the bucket that its value names. */
VECTOR_INLINE void add_cells_vartime(uint8_t *buckets, const uint8_t *values, size_t count,
                                     const uint8_t *cell, size_t len, size_t registers,
                                     size_t last) {
  const size_t at_once = registers <= 3 ? 4 : 2;
  const uint8_t *end = values + count;
  for (; (size_t)(end - values) % at_once != 0; values++, cell += len) {
    add_cell_vartime(buckets, *values, cell, registers, last);
  }
  for (; values != end; values += at_once) {
    UNROLLED
    for (size_t k = 0; k < at_once; k++, cell += len) {
      add_cell_vartime(buckets, values[k], cell, registers, last);
    }
  }
}

#define ADD_CELLS(registers)                                                                       \
  VECTOR_LOOP void add_cells##registers(uint8_t *buckets, const uint8_t *values, size_t count,     \
                                        const uint8_t *cell, size_t len, size_t last) {            \
    add_cells_vartime(buckets, values, count, cell, len, registers, last);                         \
  }
ADD_CELLS(1)
ADD_CELLS(2)
ADD_CELLS(3)
ADD_CELLS(4)
ADD_CELLS(5)
ADD_CELLS(6)
ADD_CELLS(7)

static __typeof__(add_cells1) *const cell_adders_vartime[BUCKET_REGISTERS] = {
    add_cells1, add_cells2, add_cells3, add_cells4, add_cells5, add_cells6, add_cells7};

/* One register of the sum of c times bucket c. The upper half of the buckets is what the top bit
 * multiplies; folded onto the lower half, it leaves the same problem with one bit less. */
VECTOR_LOOP vec empty_buckets(const mqsig_field *field, uint8_t *buckets, size_t stride) {
  vec total = vec_zero();
  for (unsigned b = field->bits; b-- > 0;) {
    size_t half = stride << b;
    vec sum = vec_zero();
    for (uint8_t *lower = buckets; lower < buckets + half; lower += stride) {
      vec upper = vec_load(lower + half);
      sum = vec_xor(sum, upper);
      vec_store(lower, vec_xor(vec_load(lower), upper));
    }
    total = vec_xor(total, vec_times(vec_load_multiplier(&field->basis[b]), vec_split(sum)));
  }
  return total;
}

#endif
