/* Gaussian elimination and back substitution, in constant time.
 *
 * Elimination works on "lines": the transposed bytes of [A | B]. A line is one row over GF(256),
 * and over GF(16) a pair of rows, in its low and high nibbles, which one look-up updates together.
 * Lines are padded on the left, so that a finished register drops out as early as it can. */
#ifndef MQSIG_VECTOR_SOLVE_H
#define MQSIG_VECTOR_SOLVE_H

#include "vector/tables.h"
#include "vector/transpose.h"

typedef struct {
  size_t size, line_count;
  size_t width, pad;        /* of a line: pad + size + sides, a multiple of 16 */
  size_t height;            /* size, up to a multiple of 16 */
  mqsig_multiplier *tables; /* for each line, its entry in the pivot column */
  uint8_t *column;          /* those entries */
  uint8_t *picks;           /* for each line, a mask of what it adds to the pivot row */
  uint8_t *upper;           /* the finished rows, an element to a byte, with 1 as each pivot */
  uint8_t *lines;           /* after elimination, the columns of `upper` */
} elimination;

static inline size_t round_up16(size_t count) {
  return (count + 15) / 16 * 16;
}

static inline elimination elimination_in(uint8_t *scratch, const mqsig_field *field,
                                         const mqsig_system *system) {
  elimination e = {.size = system->size,
                   .line_count = mqsig_field_bytes(field, system->size),
                   .width = round_up16(system->size + system->sides),
                   .height = round_up16(system->size)};
  e.pad = e.width - system->size - system->sides;
  e.tables = (mqsig_multiplier *)(void *)scratch;
  e.column = scratch + e.height * sizeof *e.tables;
  e.picks = e.column + e.height;
  e.upper = e.picks + e.height;
  e.lines = e.upper + e.height * e.width;
  return e;
}

VECTOR_FUNCTION void load_lines(const elimination *e, const mqsig_system *system) {
  for (size_t at = 0; at < e->width; at += 16) {
    const uint8_t *columns[16];
    for (size_t k = 0; k < 16; k++) {
      size_t j = at + k < e->pad ? 0 : at + k - e->pad;
      columns[k] = j < e->size ? system->matrix + j * system->stride
                               : system->sides_in_out + (j - e->size) * e->line_count;
    }
    transpose_lines(e->lines + at, e->width, columns, e->line_count);
  }
}

/* Gathers column p from row p down, and picks the rows to add up as the pivot row: all of them as
 * far as the first non-zero entry before row `end`. Returns that entry, or 0 if there is none.
 * Subtracting 1 from the column, read as one long integer, changes exactly the picked entries. */
VECTOR_INLINE uint8_t pick_pivot(const elimination *e, unsigned bits, size_t p, size_t end) {
  const uint64_t element = (1U << bits) - 1;
  size_t first = p * bits / 8, count = e->line_count - first;
  const uint8_t *entry = e->lines + first * e->width + e->pad + p;
  size_t bits_left = end * bits - first * 8;
  uint64_t allowed = UINT64_MAX << (p * bits % 8);
  uint64_t borrow = 1, pivot = 0;
  for (size_t at = 0; at < count; at += 8) {
    uint64_t word = 0;
    UNROLLED
    for (size_t k = 0; k < 8; k++, entry += e->width) {
      word |= (uint64_t)*entry << (8 * k);
    }
    memcpy(e->column + at, &word, 8);
    if (bits_left < 64) {
      allowed &= ((uint64_t)1 << bits_left) - 1;
    }
    word &= allowed;
    uint64_t less = word - borrow;
    uint64_t picks = ((word ^ less) & UINT64_MAX / element) * element & allowed;
    memcpy(e->picks + at, &picks, 8);
    pivot ^= word & picks;
    borrow = mqsig_opaque((less & ~word) >> 63);
    bits_left -= bits_left < 64 ? bits_left : 64;
    allowed = UINT64_MAX;
  }
  UNROLLED
  for (unsigned shift = 32; shift >= bits; shift /= 2) {
    pivot ^= pivot >> shift;
  }
  return (uint8_t)(pivot & element);
}

/* One step of elimination, on `registers` registers of each line. */
VECTOR_INLINE void clear_strip(const elimination *e, unsigned bits, size_t p, size_t at,
                               vec_multiplier inverse, size_t registers) {
  size_t first = p * bits / 8, count = e->line_count - first;
  uint8_t *top = e->lines + first * e->width + at;
  vec sums[2] = {vec_zero(), vec_zero()};
  const uint8_t *line = top;
  for (size_t i = 0; i < count; i++, line += e->width) {
    vec pick = vec_splat(e->picks[i]);
    UNROLLED
    for (size_t w = 0; w < registers; w++) {
      sums[w] = vec_xor(sums[w], vec_and(pick, vec_load(line + 16 * w)));
    }
  }
  vec_nibbles pivot_row[2];
  UNROLLED
  for (size_t w = 0; w < registers; w++) {
    vec_nibbles sum = vec_split(sums[w]);
    vec row =
        bits == 8 ? vec_times(inverse, sum) : vec_lookup(inverse.low, vec_xor(sum.low, sum.high));
    vec_store(e->upper + p * e->width + at + 16 * w, row);
    pivot_row[w] = bits == 8 ? vec_split(row) : (vec_nibbles){row, row};
  }
  for (size_t i = 0; i < count; i++, top += e->width) {
    vec_multiplier factor = vec_load_multiplier(&e->tables[i]);
    UNROLLED
    for (size_t w = 0; w < registers; w++) {
      vec product =
          bits == 8 ? vec_times(factor, pivot_row[w]) : vec_lookup(factor.low, pivot_row[w].low);
      vec_store(top + 16 * w, vec_xor(vec_load(top + 16 * w), product));
    }
  }
}

/* Returns 1 if every column had a pivot. */
VECTOR_INLINE unsigned eliminate(const mqsig_field *field, unsigned bits, const elimination *e,
                                 size_t leading) {
  unsigned singular = 0;
  for (size_t p = 0; p < e->size; p++) {
    uint8_t pivot = pick_pivot(e, bits, p, p < leading ? leading : e->size);
    singular |= (pivot - 1U) >> 8;
    vec_multiplier inverse = multiplier_of(field, bits, inverse_of(field, bits, vec_splat(pivot)));
    for (size_t i = 0; i < e->line_count - p * bits / 8; i += 16) {
      if (bits == 8) {
        expand_gf256(field, e->tables + i, vec_load(e->column + i));
      } else {
        store_tables((uint8_t *)(e->tables + i), field->basis, vec_load(e->column + i));
      }
    }
    size_t at = (e->pad + p) / 16 * 16;
    for (; at + 32 <= e->width; at += 32) {
      clear_strip(e, bits, p, at, inverse, 2);
    }
    if (at < e->width) {
      clear_strip(e, bits, p, at, inverse, 1);
    }
  }
  return ~singular & 1;
}

/* Column j of `upper` goes to lines + (pad + j) * height. What lies below the diagonal is unused.
 */
VECTOR_FUNCTION void load_upper_columns(const elimination *e) {
  for (size_t top = 0; top < e->height; top += 16) {
    const uint8_t *rows[16];
    for (size_t k = 0; k < 16; k++) {
      rows[k] = e->upper + (top + k) * e->width;
    }
    for (size_t at = (e->pad + top) / 16 * 16; at < e->width; at += 16) {
      transpose_tile(e->lines + at * e->height + top, e->height, rows, at);
    }
  }
}

/* From the last unknown up: once x[p] is known, its column is added to the entries above it. */
VECTOR_INLINE void substitute_back(const mqsig_field *field, unsigned bits, const elimination *e,
                                   const mqsig_system *system) {
  uint8_t *sides = e->lines + (e->pad + e->size) * e->height;
  for (size_t p = e->size; p-- > 0;) {
    const uint8_t *column = e->lines + (e->pad + p) * e->height;
    for (size_t s = 0; s < system->sides; s++) {
      uint8_t *side = sides + s * e->height;
      uint8_t *x = system->sides_in_out + s * e->line_count + p * bits / 8;
      uint8_t value = side[p];
      *x = bits == 8 ? value : p % 2 ? (uint8_t)(value << 4) : p + 1 < e->size ? *x | value : value;
      vec_multiplier factor = multiplier_of(field, bits, vec_splat(value));
      for (size_t at = 0; at < p; at += 16) {
        vec_nibbles above = vec_split(vec_load(column + at));
        vec product = bits == 8 ? vec_times(factor, above) : vec_lookup(factor.low, above.low);
        vec_store(side + at, vec_xor(vec_load(side + at), product));
      }
    }
  }
}

VECTOR_INLINE unsigned solve_in(const mqsig_field *field, unsigned bits, const mqsig_system *system,
                                uint8_t *scratch) {
  const elimination e = elimination_in(scratch, field, system);
  load_lines(&e, system);
  unsigned regular = eliminate(field, bits, &e, system->leading);
  load_upper_columns(&e);
  substitute_back(field, bits, &e, system);
  return regular;
}

VECTOR_FUNCTION unsigned solve(const mqsig_field *field, const mqsig_system *system,
                               uint8_t *scratch) {
  return field->bits == 8 ? solve_in(field, 8, system, scratch)
                          : solve_in(field, 4, system, scratch);
}

#endif
