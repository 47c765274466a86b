/* Verification over GF(16) with 64 equations. The rows have only 15 values between them, and rows
 * of one value send each column to the same bucket. So a few such rows are added up in registers,
 * and the bucket is touched once for all of them. Rows of value 0 are never read. */
#ifndef MQSIG_VECTOR_GROUPS_H
#define MQSIG_VECTOR_GROUPS_H

#include <string.h>

#include "support/bytes.h"
#include "vector/buckets.h"

enum { GROUP_ROWS = 6, GROUP_BYTES = 32 };

typedef struct {
  uint32_t offset; /* of the row's column 0, within its block */
  uint32_t from;   /* its first column */
} grouped_row;

/* The first registers of all 16 buckets lie together, and then any second ones. */
enum { BUCKET_PART = 16 * VEC_BYTES };

VECTOR_INLINE void add_column_vartime(uint8_t *buckets, size_t value, const uint8_t *const *cells,
                                      size_t count, size_t ahead) {
  uint8_t *bucket = buckets + value * (VEC_BYTES / 16);
  UNROLLED
  for (size_t at = 0; at < GROUP_BYTES; at += VEC_BYTES, bucket += BUCKET_PART) {
    vec sum = vec_load(cells[0] + ahead + at);
    UNROLLED
    for (size_t r = 1; r < count; r++) {
      sum = vec_xor(sum, vec_load(cells[r] + ahead + at));
    }
    vec_store(bucket, vec_xor(vec_load(bucket), sum));
  }
}

/* Adds `count` rows, from the first column of the last one up to column `end`. One pointer moves
 * for all rows, since V8 has no registers for more. */
VECTOR_INLINE void add_columns_vartime(uint8_t *scratch, const uint8_t *values, size_t end,
                                       const uint8_t *block, const grouped_row *rows,
                                       size_t count) {
  enum { PASS = 4 };
  uint8_t *buckets = buckets_in(scratch);
  size_t from = rows[count - 1].from, offsets[GROUP_ROWS];
  UNROLLED
  for (size_t r = 0; r < count; r++) {
    offsets[r] = rows[r].offset;
  }
  const uint8_t *column = block + from * GROUP_BYTES, *value = values + from;
  for (size_t left = end - from; left > 0; value += PASS, column += (size_t)PASS * GROUP_BYTES) {
    const uint8_t *cells[GROUP_ROWS];
    UNROLLED
    for (size_t r = 0; r < count; r++) {
      cells[r] = column + offsets[r];
    }
    UNROLLED
    for (size_t k = 0; k < PASS; k++) {
      add_column_vartime(buckets, value[k], cells, count, k * GROUP_BYTES);
      if (--left == 0) {
        return;
      }
    }
  }
}

/* Given one function for all counts, clang merges their loops into one that branches. */
#define ADD_ROWS(count)                                                                            \
  VECTOR_LOOP void add_rows##count(uint8_t *scratch, const uint8_t *values, size_t end,            \
                                   const uint8_t *block, const grouped_row *rows) {                \
    add_columns_vartime(scratch, values, end, block, rows, count);                                 \
  }
ADD_ROWS(1)
ADD_ROWS(2)
ADD_ROWS(3)
ADD_ROWS(4)
ADD_ROWS(5)
ADD_ROWS(6)

static __typeof__(add_rows1) *const row_adders_vartime[GROUP_ROWS] = {
    add_rows1, add_rows2, add_rows3, add_rows4, add_rows5, add_rows6};

/* Up to GROUP_ROWS of the `left` rows. In a triangle, each joins the others at its diagonal. */
VECTOR_INLINE void add_group_vartime(uint8_t *scratch, const uint8_t *values,
                                     const mqsig_terms *block, const grouped_row *rows,
                                     size_t left) {
  size_t count = left < GROUP_ROWS ? left : GROUP_ROWS;
  if (block->triangular) {
    /* Unrolling makes these calls direct. */
    UNROLLED
    for (size_t joined = 1; joined < GROUP_ROWS; joined++) {
      size_t end = joined < count ? rows[joined].from : block->columns;
      row_adders_vartime[joined - 1](scratch, values, end, block->cells, rows);
      if (joined == count) {
        return;
      }
    }
  }
  row_adders_vartime[count - 1](scratch, values, block->columns, block->cells, rows);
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
  size_t stride = whole_registers(map->variables);
  uint8_t *buckets = memset(buckets_in(scratch), 0, (size_t)16 * GROUP_BYTES);
  uint8_t *values = scratch + (size_t)16 * GROUP_BYTES, *x = values + 16 * stride;
  grouped_row *lists = (grouped_row *)(void *)x;
  vec_store(x + stride - VEC_BYTES, vec_zero());
  mqsig_copy(x, map->x, map->variables);
  for (size_t at = 0; at < stride; at += VEC_BYTES) {
    /* So that a value is nearly its bucket's offset. */
    vec_store(x + at, vec_to_high_nibbles(vec_load(x + at)));
  }
  tabulate_vartime(values, stride, field->basis, x);

  for (const mqsig_terms *block = map->blocks; block < map->blocks + map->block_count; block++) {
    size_t counts[16] = {0};
    sort_rows_vartime(lists, counts, block, map->x);
    for (size_t value = 1; value < 16; value++) {
      for (size_t done = 0; done < counts[value]; done += GROUP_ROWS) {
        add_group_vartime(scratch, values + value * stride + block->first_column, block,
                          lists + value * block->rows + done, counts[value] - done);
      }
    }
  }
  for (size_t at = 0; at < GROUP_BYTES; at += VEC_BYTES) {
    vec_store(out + at, empty_buckets(field, buckets + 16 * at, VEC_BYTES));
  }
}

#endif
