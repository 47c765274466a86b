/* A quadratic map at a public point, which is verification. */
#ifndef MQSIG_VECTOR_EVALUATE_H
#define MQSIG_VECTOR_EVALUATE_H

#include <string.h>

#include "backend.h"
#include "vector/buckets.h"
#include "vector/groups.h"

enum { BUCKET_SPACE = 256 * 128, WIDEST_BUCKET = VEC_BYTES == 16 ? BUCKET_REGISTERS : 4 };

typedef struct {
  const mqsig_field *field;
  const mqsig_evaluation *map;
  uint8_t *buckets;
  mqsig_multiplier *by_nibble; /* multipliers of the scalars t, and from 16 on of t << 4 */
  uint8_t *x;                  /* padded, so that whole registers can be read */
  uint8_t *values;             /* of the monomials in a row */
} bucket_work;

VECTOR_FUNCTION void prepare_vartime(const bucket_work *work) {
  memcpy(work->x, work->map->x, work->map->variables);
  vec_store(work->x + work->map->variables, vec_zero());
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

/* values[j] = scalar times the variable of column j, from column `from` on. */
VECTOR_LOOP void row_values_vartime(const bucket_work *work, const mqsig_terms *block,
                                    uint8_t scalar, size_t from) {
  vec_multiplier low = vec_load_multiplier(&work->by_nibble[scalar & 15]);
  vec_multiplier high = vec_load_multiplier(&work->by_nibble[16 + (scalar >> 4)]);
  vec_multiplier factor = {vec_xor(low.low, high.low), vec_xor(low.high, high.high)};
  const uint8_t *x = work->x + block->first_column;
  uint8_t *values = work->values;
  for (size_t j = from, end = block->columns; j < end; j += VEC_BYTES) {
    vec_store(values + j, vec_times(factor, vec_split(vec_load(x + j))));
  }
}

VECTOR_FUNCTION void add_rows_vartime(const bucket_work *work, const mqsig_terms *block,
                                      vec_strip strip) {
  size_t len = work->map->len;
  for (size_t i = 0; i < block->rows; i++) {
    size_t from = first_column_of(block, i);
    row_values_vartime(work, block, work->x[block->first_row + i], from);
    const uint8_t *cell = block->cells + mqsig_steps_offset(block->steps, i) + from * len;
    cell_adders_vartime[strip.registers - 1](work->buckets, work->values + from,
                                             block->columns - from, cell + strip.start, len,
                                             strip.last);
  }
}

/* For cells of less than a register. No parameter set comes here. */
VECTOR_LOOP void evaluate_narrow_vartime(const bucket_work *work, uint8_t *out) {
  const mqsig_evaluation *map = work->map;
  size_t len = map->len;
  memset(work->buckets, 0, (size_t)VEC_BYTES << work->field->bits);
  for (const mqsig_terms *block = map->blocks; block < map->blocks + map->block_count; block++) {
    for (size_t i = 0; i < block->rows; i++) {
      const uint8_t *row = block->cells + mqsig_steps_offset(block->steps, i);
      row_values_vartime(work, block, work->x[block->first_row + i], 0);
      for (size_t at = first_column_of(block, i) * len; at < block->columns * len; at++) {
        work->buckets[(size_t)work->values[at / len] * VEC_BYTES + at % len] ^= row[at];
      }
    }
  }
  vec_store(work->buckets, empty_buckets(work->field, work->buckets, VEC_BYTES));
  memcpy(out, work->buckets, len);
}

VECTOR_FUNCTION void evaluate_vartime(const mqsig_field *field, uint8_t *out,
                                      const mqsig_evaluation *map, uint8_t *scratch) {
  if (field->bits == 4 && map->len == GROUP_BYTES) {
    evaluate_by_groups_vartime(field, out, map, scratch);
    return;
  }
  mqsig_multiplier *by_nibble = (mqsig_multiplier *)(void *)(scratch + BUCKET_SPACE);
  uint8_t *x = (uint8_t *)(by_nibble + 32);
  const bucket_work work = {field, map, scratch, by_nibble, x, x + map->variables + VEC_BYTES};
  prepare_vartime(&work);
  if (map->len < VEC_BYTES) {
    evaluate_narrow_vartime(&work, out);
    return;
  }
  for (vec_strip strip = strip_at(0, map->len, WIDEST_BUCKET); strip.registers;
       strip = strip_after(strip, map->len, WIDEST_BUCKET)) {
    size_t stride = strip.registers * VEC_BYTES;
    memset(work.buckets, 0, stride << field->bits);
    for (size_t k = 0; k < map->block_count; k++) {
      add_rows_vartime(&work, &map->blocks[k], strip);
    }
    for (size_t w = 0; w < strip.registers; w++) {
      vec_store(out + strip.start + strip_offset(w, strip.registers, strip.last),
                empty_buckets(field, work.buckets + w * VEC_BYTES, stride));
    }
  }
}

#endif
