/* A quadratic map at a public point, which is verification. */
#ifndef MQSIG_VECTOR_EVALUATE_H
#define MQSIG_VECTOR_EVALUATE_H

#include <string.h>

#include "backend.h"
#include "vector/buckets.h"
#include "vector/groups.h"

enum {
  BUCKET_SPACE = 256 * 128,
  WIDEST_BUCKET = VEC_BYTES == 16 ? BUCKET_REGISTERS : 4,
  RUN_CELLS = 1024,
};

typedef struct {
  const mqsig_evaluation *map;
  uint8_t *buckets;
  const uint8_t *multiples; /* row t is t times x, and row 16 + t is t << 4 times x */
  size_t stride;
  uint8_t *values; /* of the monomials in a run of cells */
} bucket_work;

/* For cells of less than a register. No parameter set comes here. */
VECTOR_LOOP void add_narrow_cells_vartime(uint8_t *buckets, const uint8_t *values, size_t count,
                                          const uint8_t *cell, size_t len) {
  for (size_t at = 0; at < count * len; at++) {
    buckets[(size_t)values[at / len] * VEC_BYTES + at % len] ^= cell[at];
  }
}

/* Writes the values of the monomials in row i, from column `from` on, and up to a register more. */
VECTOR_INLINE void row_values_vartime(const bucket_work *work, uint8_t *values,
                                      const mqsig_terms *block, size_t i, size_t from) {
  size_t scalar = work->map->x[block->first_row + i], count = block->columns - from;
  const uint8_t *multiples = work->multiples + block->first_column + from;
  const uint8_t *low = multiples + (scalar & 15) * work->stride;
  const uint8_t *high = multiples + (16 + (scalar >> 4)) * work->stride;
  for (size_t j = 0; j < count; j += VEC_BYTES) {
    vec_store(values + j, vec_xor(vec_load(low + j), vec_load(high + j)));
  }
}

/* Rows that follow one another in memory are added as one long run of cells. */
VECTOR_LOOP void add_block_vartime(const bucket_work *work, const mqsig_terms *given,
                                   vec_strip strip) {
  const mqsig_terms block = *given;
  const size_t len = work->map->len;
  for (size_t i = 0; i < block.rows;) {
    const uint8_t *run = first_cell_of(&block, i, len);
    size_t count = 0;
    do {
      size_t from = first_column_of(&block, i);
      row_values_vartime(work, work->values + count, &block, i, from);
      count += block.columns - from;
    } while (++i < block.rows && count < RUN_CELLS &&
             first_cell_of(&block, i, len) == run + count * len);
    if (len < VEC_BYTES) {
      add_narrow_cells_vartime(work->buckets, work->values, count, run, len);
    } else {
      cell_adders_vartime[strip.registers - 1](work->buckets, work->values, count,
                                               run + strip.start, len, strip.last);
    }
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

  const bucket_work work = {map, scratch, multiples, stride, values};
  size_t padded = map->len < VEC_BYTES ? VEC_BYTES : map->len;
  for (vec_strip strip = strip_at(0, padded, WIDEST_BUCKET); strip.registers;
       strip = strip_after(strip, padded, WIDEST_BUCKET)) {
    size_t width = strip.registers * VEC_BYTES;
    memset(work.buckets, 0, width << field->bits);
    for (size_t k = 0; k < map->block_count; k++) {
      add_block_vartime(&work, &map->blocks[k], strip);
    }
    for (size_t w = 0; w < strip.registers; w++) {
      vec_store(values + strip_offset(w, strip.registers, strip.last),
                empty_buckets(field, work.buckets + w * VEC_BYTES, width));
    }
    memcpy(out + strip.start, values, map->len < VEC_BYTES ? map->len : strip.last + VEC_BYTES);
  }
}

#endif
