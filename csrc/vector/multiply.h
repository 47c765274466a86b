/* Matrix times matrix, which is key generation. A strip of the inputs is split into nibbles once,
 * into a panel that stays in the first-level cache, and every output is then summed from it. */
#ifndef MQSIG_VECTOR_MULTIPLY_H
#define MQSIG_VECTOR_MULTIPLY_H

#include "vector/combine.h"

enum { MULTIPLY_REGISTERS = 3, PANEL_VECTORS = 256, TILE_ROWS = 2 };

typedef struct {
  const mqsig_product *product;
  vec_strip strip;
  size_t first_input, inputs;
  vec_nibbles *panel;
} panel_work;

VECTOR_LOOP void fill_panel(const panel_work *work) {
  const mqsig_product *product = work->product;
  size_t registers = work->strip.registers, shrink = product->in_steps.shrink;
  for (size_t w = 0; w < registers; w++) {
    const uint8_t *in =
        product->in + work->strip.start + strip_offset(w, registers, work->strip.last);
    size_t at = mqsig_steps_offset(product->in_steps, work->first_input);
    size_t gap = product->in_steps.stride - work->first_input * shrink;
    vec_nibbles *panel = work->panel + w;
    for (size_t left = work->inputs; left > 0;
         left--, panel += registers, at += gap, gap -= shrink) {
      *panel = vec_split(vec_load(in + at));
    }
  }
}

/* A tile that hangs over the edge repeats the last output's factors, and drops those sums. */
VECTOR_INLINE const mqsig_multiplier *factors_of(const panel_work *work, size_t output) {
  const mqsig_product *product = work->product;
  size_t row = output < product->outputs ? output : product->outputs - 1;
  return product->factors + row * product->factor_stride + work->first_input;
}

VECTOR_INLINE void add_output(const panel_work *work, size_t output, vec *sums, size_t registers) {
  const mqsig_product *product = work->product;
  if (output < product->outputs) {
    uint8_t *out = product->out + mqsig_steps_offset(product->out_steps, output);
    strip_add(out + work->strip.start, sums, registers, work->strip.last);
  }
}

/* Two outputs at a time. */
VECTOR_INLINE void tile_gf256(const panel_work *work, size_t output, size_t registers) {
  const mqsig_multiplier *factors[TILE_ROWS];
  vec sums[TILE_ROWS][MULTIPLY_REGISTERS];
  UNROLLED
  for (size_t r = 0; r < TILE_ROWS; r++) {
    factors[r] = factors_of(work, output + r);
    UNROLLED
    for (size_t w = 0; w < registers; w++) {
      sums[r][w] = vec_zero();
    }
  }
  const vec_nibbles *panel = work->panel;
  for (size_t i = 0; i < work->inputs; i++, panel += registers) {
    UNROLLED
    for (size_t r = 0; r < TILE_ROWS; r++) {
      vec_multiplier factor = vec_load_multiplier(&factors[r][i]);
      UNROLLED
      for (size_t w = 0; w < registers; w++) {
        sums[r][w] = vec_xor(sums[r][w], vec_times(factor, panel[w]));
      }
    }
  }
  UNROLLED
  for (size_t r = 0; r < TILE_ROWS; r++) {
    add_output(work, output + r, sums[r], registers);
  }
}

/* A GF(16) product fills half a lane, so one table serves two outputs: one scalar's products in
 * its low nibbles and the other's in its high ones. The sums are sorted out at the end. */
VECTOR_INLINE void tile_gf16(const panel_work *work, size_t output, size_t registers) {
  const mqsig_multiplier *first = factors_of(work, output), *second = factors_of(work, output + 1);
  vec even[MULTIPLY_REGISTERS], odd[MULTIPLY_REGISTERS];
  UNROLLED
  for (size_t w = 0; w < registers; w++) {
    even[w] = odd[w] = vec_zero();
  }
  const vec_nibbles *panel = work->panel;
  for (size_t i = 0; i < work->inputs; i++, panel += registers) {
    vec table = vec_or(vec_load_table(first[i].low), vec_load_table(second[i].high));
    UNROLLED
    for (size_t w = 0; w < registers; w++) {
      even[w] = vec_xor(even[w], vec_lookup(table, panel[w].low));
      odd[w] = vec_xor(odd[w], vec_lookup(table, panel[w].high));
    }
  }
  UNROLLED
  for (size_t w = 0; w < registers; w++) {
    vec swap = vec_xor(vec_high_nibbles(even[w]), vec_low_nibbles(odd[w]));
    even[w] = vec_xor(even[w], vec_to_high_nibbles(swap));
    odd[w] = vec_xor(odd[w], swap);
  }
  add_output(work, output, even, registers);
  add_output(work, output + 1, odd, registers);
}

#define TILE(field, registers)                                                                     \
  VECTOR_LOOP void tile_##field##_##registers(const panel_work *work, size_t output) {             \
    tile_##field(work, output, registers);                                                         \
  }
TILE(gf16, 1)
TILE(gf16, 2)
TILE(gf16, 3)
TILE(gf256, 1)
TILE(gf256, 2)
TILE(gf256, 3)

static __typeof__(tile_gf16_1) *const tiles[2][MULTIPLY_REGISTERS] = {
    {tile_gf16_1, tile_gf16_2, tile_gf16_3}, {tile_gf256_1, tile_gf256_2, tile_gf256_3}};

VECTOR_LOOP void multiply_narrow(const mqsig_product *product) {
  for (size_t r = 0; r < product->outputs; r++) {
    for (size_t i = 0; i < product->inputs; i++) {
      combine_narrow(product->out + mqsig_steps_offset(product->out_steps, r),
                     product->in + mqsig_steps_offset(product->in_steps, i),
                     &product->factors[r * product->factor_stride + i], product->len);
    }
  }
}

VECTOR_FUNCTION void multiply(const mqsig_field *field, const mqsig_product *product) {
  if (product->len < VEC_BYTES) {
    multiply_narrow(product);
    return;
  }
  vec_nibbles panel[PANEL_VECTORS];
  for (vec_strip strip = strip_at(0, product->len, MULTIPLY_REGISTERS); strip.registers;
       strip = strip_after(strip, product->len, MULTIPLY_REGISTERS)) {
    size_t most = PANEL_VECTORS / strip.registers;
    for (size_t first = 0; first < product->inputs; first += most) {
      size_t left = product->inputs - first;
      panel_work work = {product, strip, first, left < most ? left : most, panel};
      fill_panel(&work);
      for (size_t output = 0; output < product->outputs; output += TILE_ROWS) {
        tiles[field->bits == 8][strip.registers - 1](&work, output);
      }
    }
  }
  size_t used = product->inputs * MULTIPLY_REGISTERS;
  mqsig_wipe(panel, (used < PANEL_VECTORS ? used : PANEL_VECTORS) * sizeof *panel);
}

#endif
