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

/* Adds a strip of each of `count` cells, len bytes apart, to the bucket that its value names. */
VECTOR_INLINE void add_cells_vartime(uint8_t *buckets, const uint8_t *values, size_t count,
                                     const uint8_t *cell, size_t len, size_t registers,
                                     size_t last) {
  for (const uint8_t *end = values + count; values != end; values++, cell += len) {
    uint8_t *bucket = buckets + *values * registers * VEC_BYTES;
    UNROLLED
    for (size_t w = 0; w < registers; w++) {
      vec term = vec_load(cell + strip_offset(w, registers, last));
      vec_store(bucket + w * VEC_BYTES, vec_xor(vec_load(bucket + w * VEC_BYTES), term));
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
