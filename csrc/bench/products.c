/* A multiplier alone. Each call has another scalar, so its preparation is always paid for. */
#include <string.h>

#include "bench/fail.h"
#include "bench/workload.h"

typedef struct {
  _Alignas(64) uint8_t vector[BENCH_LONGEST_VECTOR];
  uint8_t acc[BENCH_LONGEST_VECTOR];
} operands;

static void operands_start(operands *data, size_t len) {
  for (size_t i = 0; i < len; i++) {
    data->vector[i] = (uint8_t)(i * 151 + 29);
    data->acc[i] = 0;
  }
}

/* Returns the sum of the scalars. */
static uint8_t multiply(const bench_product *product, operands *data, size_t count) {
  uint32_t state = 1;
  uint8_t sum = 0;
  for (size_t i = 0; i < count; i++) {
    state = state * 69069 + 1;
    uint8_t scalar = (uint8_t)(state >> (32 - product->field->bits));
    product->method->mul_add(product->field, data->acc, data->vector, scalar, product->len);
    sum ^= scalar;
  }
  return sum;
}

double bench_time_products(const bench_product *product, size_t count) {
  static const uint8_t zero[BENCH_LONGEST_VECTOR];
  operands data;
  operands_start(&data, product->len);
  double start = bench_now();
  uint8_t sum = multiply(product, &data, count);
  double elapsed = bench_now() - start;
  /* By distributivity, one product with the scalars' sum, by the scalar method, cancels them all.
   */
  mqsig_lab_method_at(0)->mul_add(product->field, data.acc, data.vector, sum, product->len);
  bench_require(memcmp(data.acc, zero, product->len) == 0, "a multiplier gave a wrong product");
  return elapsed;
}

void bench_repeat_products(const bench_product *product, size_t count) {
  operands data;
  operands_start(&data, product->len);
  multiply(product, &data, count);
}
