/* A quadratic map at a public point, which is verification. */
#ifndef MQSIG_VECTOR_EVALUATE_H
#define MQSIG_VECTOR_EVALUATE_H

#include <string.h>

#include "backend.h"
#include "support/bytes.h"
#include "vector/buckets.h"
#include "vector/groups.h"

enum {
  WIDEST_BUCKET = VEC_BYTES == 16 ? BUCKET_REGISTERS : 4,
  RUN_CELLS = 1024,
  VALUES_AT_ONCE = VEC_BYTES == 16 ? 48 : 32,
};

typedef struct {
  const mqsig_evaluation *map;
  uint8_t *buckets;
  const uint8_t *multiples; /* row t is t times x, and row 16 + t is t << 4 times x */
  size_t stride;
  uint8_t *values;     /* of the monomials in a run of cells */
  size_t start, width; /* of the strip of each cell that the buckets take */
} bucket_work;

/* A strip is read in whole registers, and what they catch of the next cell lands in the bucket's
 * padding. The last cell has no next, and with cells shorter than a register no set comes here. */
VECTOR_LOOP void add_run_vartime(const bucket_work *work, const uint8_t *run, size_t count) {
  size_t len = work->map->len, padded = whole_registers(work->width);
  size_t done = padded == work->width ? count : count > 0 && len >= VEC_BYTES ? count - 1 : 0;
  run += work->start;
  cell_adder_for(len, padded / VEC_BYTES)(work->buckets, work->values, done, run, len);
  for (; done < count; done++) {
    mqsig_add(work->buckets + work->values[done] * padded, run + done * len, work->width);
  }
}

/* Writes `count` values of the monomials in a row, and up to VALUES_AT_ONCE more. */
VECTOR_INLINE void row_values_vartime(uint8_t *values, const uint8_t *multiples, size_t stride,
                                      size_t scalar, size_t count) {
  const uint8_t *low = multiples + (scalar & 15) * stride;
  const uint8_t *high = multiples + (16 + (scalar >> 4)) * stride;
  size_t j = 0;
  do {
    UNROLLED
    for (size_t at = 0; at < VALUES_AT_ONCE; at += VEC_BYTES) {
      vec_store(values + j + at, vec_xor(vec_load(low + j + at), vec_load(high + j + at)));
    }
  } while ((j += VALUES_AT_ONCE) < count);
}

/* Rows that follow one another in memory are added as long runs of cells. */
VECTOR_LOOP void add_block_vartime(const bucket_work *work, const mqsig_terms *block) {
  const size_t len = work->map->len, stride = work->stride, slope = block->triangular;
  const size_t rows = slope && block->rows > block->columns ? block->columns : block->rows;
  const bool adjoining =
      block->steps.stride == (block->columns - slope) * len && block->steps.shrink == slope * len;
  const uint8_t *x = work->map->x + block->first_row;
  const uint8_t *multiples = work->multiples + block->first_column;
  uint8_t *values = work->values;
  for (size_t i = 0, columns = block->columns; i < rows;) {
    const uint8_t *run = first_cell_of(block, i, len);
    size_t count = 0, end = adjoining ? rows : i + 1;
    for (; i < end && count < RUN_CELLS;
         i++, count += columns, columns -= slope, multiples += slope) {
      row_values_vartime(values + count, multiples, stride, x[i], columns);
    }
    add_run_vartime(work, run, count);
  }
}

VECTOR_FUNCTION void evaluate_vartime(const mqsig_field *field, uint8_t *out,
                                      const mqsig_evaluation *map, uint8_t *scratch) {
  if (field->bits == 4 && map->len == GROUP_BYTES) {
    evaluate_by_groups_vartime(field, out, map, scratch);
    return;
  }
  size_t stride = whole_registers(map->variables);
  uint8_t *multiples = scratch + BUCKET_SPACE, *values = multiples + 32 * stride;
  vec_store(values + stride - VEC_BYTES, vec_zero());
  memcpy(values, map->x, map->variables);
  tabulate_vartime(multiples, stride, field->basis, values);
  tabulate_vartime(multiples + 16 * stride, stride, field->basis + 4, values);

  const size_t widest = (size_t)WIDEST_BUCKET * VEC_BYTES;
  for (size_t start = 0; start < map->len; start += widest) {
    size_t width = map->len - start < widest ? map->len - start : widest;
    size_t padded = whole_registers(width);
    const bucket_work work = {map, buckets_in(scratch), multiples, stride, values, start, width};
    memset(work.buckets, 0, padded << field->bits);
    for (size_t k = 0; k < map->block_count; k++) {
      add_block_vartime(&work, &map->blocks[k]);
    }
    for (size_t at = 0; at < padded; at += VEC_BYTES) {
      vec_store(values + at, empty_buckets(field, work.buckets + at, padded));
    }
    mqsig_copy(out + start, values, width);
  }
}

#endif
