/* Verification over GF(16) with 64 equations. The rows have only 15 values between them, and rows
 * of one value send each column to the same bucket. So a few such rows are added up in registers,
 * and the bucket is touched once for all of them. Rows of value 0 are never read. */
#ifndef MQSIG_VECTOR_GROUPS_H
#define MQSIG_VECTOR_GROUPS_H

#include <string.h>

#include "vector/buckets.h"

enum { GROUP_ROWS = 4, GROUP_BYTES = 32 };

typedef struct {
  uint32_t offset; /* of the row's column 0, within its block */
  uint32_t from;   /* its first column */
} grouped_row;

/* Adds the columns from `value` to `end` of the first `count` rows. */
VECTOR_INLINE void add_columns_vartime(uint8_t *buckets, const uint8_t *value, const uint8_t *end,
                                       const uint8_t *cells[GROUP_ROWS], size_t count) {
  for (; value != end; value++) {
    uint8_t *bucket = buckets + (size_t)*value * (GROUP_BYTES / 16);
    UNROLLED
    for (size_t at = 0; at < GROUP_BYTES; at += VEC_BYTES) {
      vec sum = vec_load(cells[0] + at);
      UNROLLED
      for (size_t r = 1; r < count; r++) {
        sum = vec_xor(sum, vec_load(cells[r] + at));
      }
      vec_store(bucket + at, vec_xor(vec_load(bucket + at), sum));
    }
    UNROLLED
    for (size_t r = 0; r < count; r++) {
      cells[r] += GROUP_BYTES;
    }
  }
}

/* Up to GROUP_ROWS of the `left` rows. In a triangle, each joins the others at its diagonal. */
VECTOR_LOOP void add_group_vartime(uint8_t *buckets, const uint8_t *values, size_t columns,
                                   const uint8_t *block, const grouped_row *rows, size_t left) {
  const uint8_t *cells[GROUP_ROWS];
  UNROLLED
  for (size_t r = 0; r < GROUP_ROWS; r++) {
    bool last = r + 1 == left || r + 1 == GROUP_ROWS;
    cells[r] = block + rows[r].offset + (size_t)rows[r].from * GROUP_BYTES;
    add_columns_vartime(buckets, values + rows[r].from,
                        values + (last ? columns : rows[r + 1].from), cells, r + 1);
    if (last) {
      return;
    }
  }
}

/* Row c of `values` is 16 times the products of c with every variable. */
VECTOR_LOOP void tabulate_vartime(const mqsig_field *field, uint8_t *values, size_t stride) {
  vec tables[4];
  UNROLLED
  for (size_t b = 0; b < 4; b++) {
    tables[b] = vec_load_table(field->basis[b].high);
  }
  for (uint8_t *column = values; column < values + stride; column += VEC_BYTES) {
    vec x = vec_load(column), product = vec_zero();
    UNROLLED
    for (unsigned step = 1; step < 16; step++) { /* in Gray code order, a bit at a time */
      product = vec_xor(product, vec_lookup(tables[__builtin_ctz(step)], x));
      vec_store(column + (step ^ step >> 1) * stride, product);
    }
  }
}

/* Row c of `lists` gets the block's rows of value c, in order. */
VECTOR_LOOP void sort_rows_vartime(grouped_row *lists, size_t counts[16], const mqsig_terms *given,
                                   const uint8_t *x) {
  const mqsig_terms block = *given;
  size_t offset = 0, gap = block.steps.stride;
  for (size_t i = 0; i < block.rows; i++, offset += gap, gap -= block.steps.shrink) {
    size_t value = x[block.first_row + i];
    lists[value * block.rows + counts[value]++] =
        (grouped_row){(uint32_t)offset, (uint32_t)first_column_of(&block, i)};
  }
}

VECTOR_LOOP void evaluate_by_groups_vartime(const mqsig_field *field, uint8_t *out,
                                            const mqsig_evaluation *map, uint8_t *scratch) {
  size_t stride = (map->variables + VEC_BYTES - 1) / VEC_BYTES * VEC_BYTES;
  uint8_t *buckets = memset(scratch, 0, (size_t)16 * GROUP_BYTES);
  uint8_t *values = buckets + (size_t)16 * GROUP_BYTES;
  grouped_row *lists = (grouped_row *)(void *)(values + 16 * stride);
  vec_store(values + stride - VEC_BYTES, vec_zero());
  memcpy(values, map->x, map->variables);
  tabulate_vartime(field, values, stride);

  for (const mqsig_terms *block = map->blocks; block < map->blocks + map->block_count; block++) {
    size_t counts[16] = {0};
    sort_rows_vartime(lists, counts, block, map->x);
    for (size_t value = 1; value < 16; value++) {
      for (size_t done = 0; done < counts[value]; done += GROUP_ROWS) {
        add_group_vartime(buckets, values + value * stride + block->first_column, block->columns,
                          block->cells, lists + value * block->rows + done, counts[value] - done);
      }
    }
  }
  for (size_t at = 0; at < GROUP_BYTES; at += VEC_BYTES) {
    vec_store(out + at, empty_buckets(field, buckets + at, GROUP_BYTES));
  }
}

#endif
