/* The papers' baseline: each floor of the tower takes three products from the floor below, one
 * element at a time. With g the floor's generator and g^2 = g + c,
 *
 *   (a0 + a1 g)(b0 + b1 g) = (a0 b0 + c a1 b1) + ((a0 + a1)(b0 + b1) + a0 b0) g. */
#include "lab/methods.h"

static inline unsigned gf4_product(unsigned a, unsigned b) {
  unsigned low = a & b & 1, high = (a & b) >> 1, middle = (a ^ a >> 1) & (b ^ b >> 1) & 1;
  return (low ^ high) | (middle ^ low) << 1;
}

static inline unsigned gf16_product(unsigned a, unsigned b) {
  unsigned low = gf4_product(a & 3, b & 3), high = gf4_product(a >> 2, b >> 2);
  unsigned middle = gf4_product((a ^ a >> 2) & 3, (b ^ b >> 2) & 3);
  return (low ^ gf4_product(high, 2)) | (middle ^ low) << 2;
}

static inline unsigned gf256_product(unsigned a, unsigned b) {
  unsigned low = gf16_product(a & 15, b & 15), high = gf16_product(a >> 4, b >> 4);
  unsigned middle = gf16_product((a ^ a >> 4) & 15, (b ^ b >> 4) & 15);
  return (low ^ gf16_product(high, 8)) | (middle ^ low) << 4;
}

/* There is nothing to prepare: a factor holds its scalar. */
static void expand(const mqsig_field *field, mqsig_multiplier *factors, const uint8_t *vector,
                   size_t count) {
  for (size_t i = 0; i < count; i++) {
    factors[i].low[0] = mqsig_field_element(field, vector, i);
  }
}

/* The barrier stops the compiler from turning the scalar baseline into vector code. */
static void add_multiple(unsigned bits, uint8_t *acc, const uint8_t *vector, unsigned scalar,
                         size_t len) {
  for (size_t i = 0; i < len; i++) {
    unsigned byte = (uint8_t)mqsig_opaque(vector[i]);
    acc[i] ^= (uint8_t)(bits == 8 ? gf256_product(scalar, byte)
                                  : gf16_product(scalar & 15, byte & 15) |
                                        gf16_product(scalar & 15, byte >> 4) << 4);
  }
}

static void multiply(const mqsig_field *field, const mqsig_product *product) {
  for (size_t r = 0; r < product->outputs; r++) {
    for (size_t i = 0; i < product->inputs; i++) {
      add_multiple(field->bits, product->out + mqsig_steps_offset(product->out_steps, r),
                   product->in + mqsig_steps_offset(product->in_steps, i),
                   product->factors[r * product->factor_stride + i].low[0], product->len);
    }
  }
}

MQSIG_LAB_METHOD(mqsig_lab_karatsuba, "karatsuba", "scalar Karatsuba in the tower", true, expand,
                 multiply);
