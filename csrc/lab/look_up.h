/* The loop that all the vector methods share, so that they differ in their tables alone. Each term
 * costs two look-ups for 16 bytes, one by the low nibbles and one by the high, and each kind has
 * its own sum, which a method may still transform before the two are added. */
#ifndef MQSIG_LAB_LOOK_UP_H
#define MQSIG_LAB_LOOK_UP_H

#include "lab/methods.h"
#include "vector/vector.h"

typedef enum {
  TOWER_GF16,   /* one row serves both nibbles */
  TOWER_GF256,  /* one table, which holds two rows, serves both nibbles */
  NIBBLE_TABLES /* a table for each nibble, in either field */
} look_up_form;

enum { STRIP = 4, STRIP_BYTES = STRIP * VEC_BYTES };

/* Vectors side by side from `start`, but for the last, which ends at `end` and may overlap. */
typedef struct {
  size_t vectors, start, end;
} strip;

VECTOR_INLINE size_t strip_offset(strip at, size_t v) {
  return v + 1 < at.vectors ? at.start + v * VEC_BYTES : at.end - VEC_BYTES;
}

/* What the sum of the look-ups by high nibbles contributes. */
VECTOR_INLINE vec finish_high(look_up_form form, vec sum) {
  if (form == TOWER_GF16) {
    return vec_to_high_nibbles(sum);
  }
  if (form == TOWER_GF256) {
    /* Those nibbles are coefficients of g, and (c0 + c1 g) g = 8 c1 + (c0 + c1) g. */
    vec c0 = vec_low_nibbles(sum), c1 = vec_high_nibbles(sum);
    return vec_xor(vec_lookup(vec_load_table(mqsig_lab_extra_table), c1),
                   vec_to_high_nibbles(vec_xor(c0, c1)));
  }
  return sum;
}

VECTOR_INLINE void look_up_strip(look_up_form form, const mqsig_product *product, strip at) {
  static const uint8_t lanes[VEC_BYTES] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  size_t overlap = at.start + at.vectors * VEC_BYTES - at.end;
  vec fresh = vec_less(vec_splat((uint8_t)overlap), vec_add(vec_load(lanes), vec_splat(1)));

  for (size_t r = 0; r < product->outputs; r++) {
    const mqsig_multiplier *factors = product->factors + r * product->factor_stride;
    vec low[STRIP], high[STRIP];
    UNROLLED for (size_t v = 0; v < STRIP; v++) {
      low[v] = high[v] = vec_zero();
    }
    size_t offset = 0, gap = product->in_steps.stride;
    for (size_t i = 0; i < product->inputs; i++, offset += gap, gap -= product->in_steps.shrink) {
      vec low_table = vec_load_table(factors[i].low);
      vec high_table = form == NIBBLE_TABLES ? vec_load_table(factors[i].high) : low_table;
      UNROLLED for (size_t v = 0; v < STRIP; v++) {
        if (v < at.vectors) {
          vec in = vec_load(product->in + offset + strip_offset(at, v));
          low[v] = vec_xor(low[v], vec_lookup(low_table, vec_low_nibbles(in)));
          high[v] = vec_xor(high[v], vec_lookup(high_table, vec_high_nibbles(in)));
        }
      }
    }
    uint8_t *out = product->out + mqsig_steps_offset(product->out_steps, r);
    UNROLLED for (size_t v = 0; v < STRIP; v++) {
      if (v < at.vectors) {
        vec sum = vec_xor(low[v], finish_high(form, high[v]));
        uint8_t *place = out + strip_offset(at, v);
        vec_store(place, vec_xor(vec_load(place), v + 1 < at.vectors ? sum : vec_and(sum, fresh)));
      }
    }
  }
}

/* A vector shorter than a register goes through a copy, a term at a time. */
VECTOR_INLINE void look_up_short(look_up_form form, const mqsig_product *product) {
  uint8_t in[VEC_BYTES] = {0}, sum[VEC_BYTES] = {0};
  for (size_t r = 0; r < product->outputs; r++) {
    uint8_t *out = product->out + mqsig_steps_offset(product->out_steps, r);
    memcpy(sum, out, product->len);
    for (size_t i = 0; i < product->inputs; i++) {
      const mqsig_multiplier *factor = &product->factors[r * product->factor_stride + i];
      mqsig_product term = mqsig_plain_row(sum, in, 0, factor, 1, VEC_BYTES);
      memcpy(in, product->in + mqsig_steps_offset(product->in_steps, i), product->len);
      look_up_strip(form, &term, (strip){1, 0, VEC_BYTES});
    }
    memcpy(out, sum, product->len);
  }
  mqsig_wipe(in, sizeof in);
  mqsig_wipe(sum, sizeof sum);
}

/* The multiplier alone has one term, and so needs no sums. */
VECTOR_INLINE size_t look_up_one_term(look_up_form form, const mqsig_product *product) {
  size_t whole = product->len / VEC_BYTES * VEC_BYTES;
  vec low_table = vec_load_table(product->factors->low);
  vec high_table = form == NIBBLE_TABLES ? vec_load_table(product->factors->high) : low_table;
  /* A linear map can as well be applied to the table, once, as to every result. */
  high_table = finish_high(form, high_table);
  for (size_t at = 0; at < whole; at += VEC_BYTES) {
    vec in = vec_load(product->in + at);
    vec term = vec_xor(vec_lookup(low_table, vec_low_nibbles(in)),
                       vec_lookup(high_table, vec_high_nibbles(in)));
    vec_store(product->out + at, vec_xor(vec_load(product->out + at), term));
  }
  return whole;
}

VECTOR_INLINE void look_up_multiply(look_up_form form, const mqsig_product *product) {
  const mqsig_product own = *product; /* which no store to the output can then change */
  if (own.inputs == 0) {
    return;
  }
  if (own.len < VEC_BYTES) {
    look_up_short(form, &own);
    return;
  }
  size_t start = own.inputs == 1 && own.outputs == 1 ? look_up_one_term(form, &own) : 0;
  for (; start < own.len; start += STRIP_BYTES) {
    size_t end = own.len - start < STRIP_BYTES ? own.len : start + STRIP_BYTES;
    switch ((end - start + VEC_BYTES - 1) / VEC_BYTES) {
    case 1:
      look_up_strip(form, &own, (strip){1, start, end});
      break;
    case 2:
      look_up_strip(form, &own, (strip){2, start, end});
      break;
    case 3:
      look_up_strip(form, &own, (strip){3, start, end});
      break;
    default:
      look_up_strip(form, &own, (strip){4, start, end});
    }
  }
}

#endif
