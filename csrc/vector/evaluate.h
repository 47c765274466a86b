/* A quadratic map at a public point, which is verification. No term is multiplied: each cell is
 * added to the bucket of its monomial's value, and only the buckets are multiplied at the end. */
#ifndef MQSIG_VECTOR_EVALUATE_H
#define MQSIG_VECTOR_EVALUATE_H

#include <string.h>

#include "backend.h"
#include "vector/lanes.h"

enum { BUCKET_REGISTERS = VEC_BYTES == 16 ? 7 : 4, BUCKET_SPACE = 256 * 128 };

typedef struct {
  const mqsig_field *field;
  const mqsig_evaluation *map;
  uint8_t *buckets;
  uint8_t *x;                  /* padded, so that whole registers can be read */
  uint8_t *products;           /* of one variable with those of a row */
  mqsig_multiplier *by_nibble; /* multipliers of the scalars t, and from 16 on of t << 4 */
} bucket_work;

VECTOR_FUNCTION void prepare_vartime(const bucket_work *work) {
  memcpy(work->x, work->map->x, work->map->variables);
  memset(work->x + work->map->variables, 0, VEC_BYTES);
  for (size_t half = 0; half < 2; half++) {
    uint8_t *table = (uint8_t *)(work->by_nibble + 16 * half);
    memset(table, 0, sizeof(mqsig_multiplier));
    for (size_t b = 0, filled = sizeof(mqsig_multiplier); b < 4; b++, filled *= 2) {
      const uint8_t *basis = (const uint8_t *)&work->field->basis[4 * half + b];
      for (size_t at = 0; at < filled; at += VEC_BYTES) {
        vec bit = vec_load(basis + at % sizeof(mqsig_multiplier));
        vec_store(table + filled + at, vec_xor(vec_load(table + at), bit));
      }
    }
  }
}

VECTOR_INLINE void row_products_vartime(const bucket_work *work, uint8_t scalar, const uint8_t *x,
                                        size_t count) {
  vec_multiplier low = vec_load_multiplier(&work->by_nibble[scalar & 15]);
  vec_multiplier high = vec_load_multiplier(&work->by_nibble[16 + (scalar >> 4)]);
  vec_multiplier factor = {vec_xor(low.low, high.low), vec_xor(low.high, high.high)};
  for (size_t j = 0; j < count; j += VEC_BYTES) {
    vec_store(work->products + j, vec_times(factor, vec_split(vec_load(x + j))));
  }
}

VECTOR_INLINE void fill_buckets_vartime(const bucket_work *work, const mqsig_terms *block,
                                        vec_strip strip, size_t registers) {
  size_t len = work->map->len;
  for (size_t i = 0; i < block->rows; i++) {
    uint8_t scalar = work->x[block->first_row + i];
    size_t skip = block->triangular ? i : 0;
    if (scalar == 0 || skip >= block->columns) {
      continue;
    }
    size_t count = block->columns - skip;
    row_products_vartime(work, scalar, work->x + block->first_column + skip, count);
    const uint8_t *cell =
        block->cells + mqsig_steps_offset(block->steps, i) + skip * len + strip.start;
    for (const uint8_t *value = work->products; value != work->products + count;
         value++, cell += len) {
      uint8_t *bucket = work->buckets + *value * registers * VEC_BYTES;
      UNROLLED
      for (size_t w = 0; w < registers; w++) {
        vec term = vec_load(cell + strip_offset(w, registers, strip.last));
        vec_store(bucket + w * VEC_BYTES, vec_xor(vec_load(bucket + w * VEC_BYTES), term));
      }
    }
  }
}

/* The sum of c times bucket c. The upper half of the buckets is what the top bit multiplies; folded
 * onto the lower half, it leaves the same problem with one bit less. */
VECTOR_FUNCTION vec empty_buckets(const mqsig_field *field, uint8_t *buckets, size_t stride) {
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

/* For cells of less than a register. No parameter set comes here. */
VECTOR_FUNCTION void fill_narrow_vartime(const bucket_work *work, const mqsig_terms *block) {
  size_t len = work->map->len;
  for (size_t i = 0; i < block->rows; i++) {
    const uint8_t *row = block->cells + mqsig_steps_offset(block->steps, i);
    row_products_vartime(work, work->x[block->first_row + i], work->x + block->first_column,
                         block->columns);
    for (size_t at = block->triangular ? i * len : 0; at < block->columns * len; at++) {
      work->buckets[(size_t)work->products[at / len] * VEC_BYTES + at % len] ^= row[at];
    }
  }
}

VECTOR_FUNCTION void evaluate_vartime(const mqsig_field *field, uint8_t *out,
                                      const mqsig_evaluation *map, uint8_t *scratch) {
  uint8_t *x = scratch + BUCKET_SPACE + 32 * sizeof(mqsig_multiplier);
  const bucket_work work = {field,
                            map,
                            scratch,
                            x,
                            x + map->variables + VEC_BYTES,
                            (mqsig_multiplier *)(void *)(scratch + BUCKET_SPACE)};
  prepare_vartime(&work);
  if (map->len < VEC_BYTES) {
    memset(work.buckets, 0, (size_t)VEC_BYTES << field->bits);
    for (size_t k = 0; k < map->block_count; k++) {
      fill_narrow_vartime(&work, &map->blocks[k]);
    }
    vec_store(work.buckets, empty_buckets(field, work.buckets, VEC_BYTES));
    memcpy(out, work.buckets, map->len);
    return;
  }
  for (vec_strip strip = strip_at(0, map->len, BUCKET_REGISTERS); strip.registers;
       strip = strip_after(strip, map->len, BUCKET_REGISTERS)) {
    size_t stride = strip.registers * VEC_BYTES;
    memset(work.buckets, 0, stride << field->bits);
    for (const mqsig_terms *block = map->blocks; block < map->blocks + map->block_count; block++) {
      switch (strip.registers) { // clang-format off
      case 1: fill_buckets_vartime(&work, block, strip, 1); break;
      case 2: fill_buckets_vartime(&work, block, strip, 2); break;
      case 3: fill_buckets_vartime(&work, block, strip, 3); break;
      case 4: fill_buckets_vartime(&work, block, strip, 4); break;
      case 5: fill_buckets_vartime(&work, block, strip, 5); break;
      case 6: fill_buckets_vartime(&work, block, strip, 6); break;
      default: fill_buckets_vartime(&work, block, strip, 7); break;
      } // clang-format on
    }
    for (size_t w = 0; w < strip.registers; w++) {
      vec_store(out + strip.start + strip_offset(w, strip.registers, strip.last),
                empty_buckets(field, work.buckets + w * VEC_BYTES, stride));
    }
  }
}

#endif
