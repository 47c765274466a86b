/* "Look-up the Rainbow": a scalar picks its row of the 256-byte table, and one look-up multiplies
 * 16 lanes by it. The three methods differ only in how they fetch that row. */
#include "vector/target.h"

#ifdef MQSIG_VECTOR
#include "lab/look_up.h"

typedef enum { DIRECT, CACHE_LINE, CONSTANT_TIME } fetch_method;

/* The address shows the scalar to anyone who can watch the cache. */
VECTOR_INLINE vec fetch_direct(unsigned a) {
  return vec_load(mqsig_lab_table[a]);
}

/* Both halves of the table are read, so with 128-byte lines, as on the Apple M1, the lines that
 * are touched tell nothing. The place within them still depends on the scalar, and with 64-byte
 * lines so does the line. */
VECTOR_INLINE vec fetch_cache_line(unsigned a) {
  vec first = vec_load(mqsig_lab_table[a % 8]), second = vec_load(mqsig_lab_table[a % 8 + 8]);
  vec wants_second = vec_less(vec_splat(7), vec_splat((uint8_t)a));
  return vec_xor(first, vec_and(vec_xor(first, second), wants_second));
}

#ifdef MQSIG_NEON
/* Four rows make one 64-byte operand. TBX leaves a lane as it is if its index is out of range, so
 * only the step that holds the row changes the result. */
VECTOR_INLINE vec fetch_constant_time(unsigned a) {
  const uint8_t *table = (const uint8_t *)mqsig_lab_table;
  vec index = vec_or(vec_splat((uint8_t)(a << 4)), vec_load(mqsig_lab_table[1]));
  vec row = vec_zero();
  UNROLLED for (size_t step = 0; step < 4; step++) {
    row = vqtbx4q_u8(row, vld1q_u8_x4(table + 64 * step), index);
    index = vsubq_u8(index, vec_splat(64));
  }
  return row;
}
#else
VECTOR_INLINE vec fetch_constant_time(unsigned a) {
  vec wanted = vec_splat((uint8_t)a), row = vec_zero();
  UNROLLED for (uint8_t i = 0; i < 16; i++) {
    row = vec_or(row, vec_and(vec_load(mqsig_lab_table[i]), vec_equal(wanted, vec_splat(i))));
  }
  return row;
}
#endif

VECTOR_INLINE vec fetch(fetch_method method, unsigned a) {
  if (method == DIRECT) {
    return fetch_direct(a);
  }
  return method == CACHE_LINE ? fetch_cache_line(a) : fetch_constant_time(a);
}

/* A GF(256) scalar is a0 + a1 g. A product in GF(16) fills only half a byte, so the rows of a0 and
 * a1 share one table, and one look-up by b gives both a0 b and a1 b. */
VECTOR_INLINE void expand(fetch_method method, const mqsig_field *field, mqsig_multiplier *factors,
                          const uint8_t *vector, size_t count) {
  bool wide = field->bits == 8;
  for (size_t i = 0; i < count; i++) {
    unsigned scalar = mqsig_field_element(field, vector, i);
    vec table = fetch(method, scalar & 15);
    if (wide) {
      table = vec_or(table, vec_to_high_nibbles(fetch(method, scalar >> 4)));
    }
    vec_store(factors[i].low, table);
  }
}

VECTOR_FUNCTION void multiply(const mqsig_field *field, const mqsig_product *product) {
  if (field->bits == 4) {
    look_up_multiply(TOWER_GF16, product);
  } else {
    look_up_multiply(TOWER_GF256, product);
  }
}

#define TABLE_METHOD(method, fetched, name, summary)                                               \
  VECTOR_FUNCTION void method##_expand(const mqsig_field *field, mqsig_multiplier *factors,        \
                                       const uint8_t *vector, size_t count) {                      \
    expand(fetched, field, factors, vector, count);                                                \
  }                                                                                                \
  MQSIG_LAB_METHOD(method, name, summary, (fetched) == CONSTANT_TIME, method##_expand, multiply)

TABLE_METHOD(mqsig_lab_direct, DIRECT, "table-direct", "256-byte table, row loaded by its index");
TABLE_METHOD(mqsig_lab_cache_line, CACHE_LINE, "table-cache-line",
             "256-byte table, both 128-byte lines read");
TABLE_METHOD(mqsig_lab_constant_time, CONSTANT_TIME, "table-constant-time",
             "256-byte table, every row read");

#endif
