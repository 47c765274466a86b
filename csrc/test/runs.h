/* Random operands for the tests of products. */
#ifndef MQSIG_TEST_RUNS_H
#define MQSIG_TEST_RUNS_H

#include "test/check.h"
#include "test/model.h"

/* A run of vectors in a buffer that ends with the last. */
typedef struct {
  uint8_t *bytes;
  size_t size;
  mqsig_steps steps;
} run;

static inline size_t offset_in(mqsig_steps steps, size_t index) {
  size_t offset = 0;
  for (size_t i = 0; i < index; i++) {
    offset += steps.stride - i * steps.shrink;
  }
  return offset;
}

static inline run run_new(size_t count, size_t len, mqsig_steps steps, size_t shift) {
  size_t size = count == 0 ? 0 : offset_in(steps, count - 1) + len;
  return (run){buffer_at(shift % 64, size), size, steps};
}

/* Tight, with gaps, or closing up as in a triangle. */
static inline mqsig_steps random_steps(size_t count, size_t len) {
  size_t shrink = random_below(3) == 0 ? 1 + random_below(len < 40 ? len : 40) : 0;
  return (mqsig_steps){len + random_below(2) * random_below(40) + count * shrink, shrink};
}

/* What `out` should hold once it has gained the product of `in` and a packed matrix of scalars,
 * from the scalar at `corner` on. */
static inline uint8_t *wanted_product(const model *m, const run *out, const run *in,
                                      const uint8_t *scalars, size_t corner,
                                      const mqsig_product *shape) {
  uint8_t *wanted = buffer_copy(out->bytes, out->size);
  for (size_t r = 0; r < shape->outputs; r++) {
    for (size_t i = 0; i < shape->inputs; i++) {
      model_mul_add(m, wanted + offset_in(out->steps, r), in->bytes + offset_in(in->steps, i),
                    model_get(m, scalars, corner + r * shape->factor_stride + i), shape->len);
    }
  }
  return wanted;
}

#endif
