#include "algebra.h"

#include <stdlib.h>

#include "algebra/quadratic.h"
#include "support/memory.h"

uint8_t model_multiply(uint8_t a, uint8_t b) {
  const unsigned modulus = 0x14d;
  unsigned product = 0;
  for (unsigned bit = 8; bit-- > 0;) {
    product = (product << 1) ^ (modulus & -(product >> 7));
    product ^= a & -((b >> bit) & 1U);
  }
  return (uint8_t)product;
}

mqsig_algebra model_algebra(void) {
  static mqsig_field field;
  if (field.bits == 0) {
    mqsig_field_build(&field, 8, model_multiply);
  }
  return (mqsig_algebra){&field, mqsig_backend_at(0)->kernels};
}

/* A test model has nothing to save when a few kilobytes are refused. */
static void *allocate(size_t len) {
  void *memory = mqsig_allocate(len);
  if (!memory) {
    abort();
  }
  return memory;
}

void model_transform(void *out, const void *in, const void *factors, size_t len) {
  const size_t count = (size_t)MODEL_EXTENDED * MODEL_EXTENDED;
  mqsig_multiplier *prepared = allocate(count * sizeof *prepared);
  const mqsig_product product = {
      .out = out,
      .out_steps = {.stride = len},
      .outputs = MODEL_EXTENDED,
      .in = in,
      .in_steps = {.stride = len},
      .inputs = MODEL_EXTENDED,
      .factors = prepared,
      .factor_stride = MODEL_EXTENDED,
      .len = len,
  };
  const mqsig_algebra algebra = model_algebra();
  mqsig_expand(algebra, prepared, factors, count);
  algebra.kernels->multiply(algebra.field, &product);
  mqsig_release(prepared, count * sizeof *prepared);
}

unsigned model_solve(const uint8_t *matrix, uint8_t *sides_in_out, size_t size, size_t sides) {
  mqsig_system system = {.matrix = matrix, .stride = size, .size = size, .sides = sides};
  system.sides_in_out = sides_in_out;
  const size_t scratch_len = mqsig_solve_scratch(size, sides);
  uint8_t *scratch = allocate(scratch_len);
  const unsigned solved = mqsig_solve(model_algebra(), &system, scratch);
  mqsig_release(scratch, scratch_len);
  return solved;
}

void model_evaluate_vartime(uint8_t out[MODEL_EQUATIONS], const model_public_key *key,
                            const uint8_t x[MODEL_EXTENDED]) {
  const size_t len = MODEL_EQUATIONS;
  const mqsig_terms triangle =
      mqsig_triangle_terms((const uint8_t *)key->cell, 0, MODEL_EXTENDED, len);
  const mqsig_evaluation map = {
      .blocks = &triangle, .block_count = 1, .len = len, .x = x, .variables = MODEL_EXTENDED};
  uint8_t *scratch = allocate(mqsig_evaluate_scratch(MODEL_EXTENDED));
  const mqsig_algebra algebra = model_algebra();
  algebra.kernels->evaluate_vartime(algebra.field, out, &map, scratch);
  mqsig_release(scratch, 0);
}
