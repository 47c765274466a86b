#include "test/model.h"

#include <stdio.h>

#include "lab/lab.h"
#include "test/check.h"

/* (a + b g)(c + d g) = (a c + k b d) + (a d + b c + b d) g, where g^2 = g + k. */
// NOLINTNEXTLINE(misc-no-recursion): the definition is recursive, three floors deep.
static unsigned tower_product(unsigned bits, unsigned x, unsigned y) {
  if (bits == 1) {
    return x & y;
  }
  unsigned half = bits / 2, mask = (1U << half) - 1, k = 1U << (half - 1);
  unsigned a = x & mask, b = x >> half, c = y & mask, d = y >> half;
  unsigned bd = tower_product(half, b, d);
  return (tower_product(half, a, c) ^ tower_product(half, k, bd)) |
         (tower_product(half, a, d) ^ tower_product(half, b, c) ^ bd) << half;
}

static unsigned polynomial_product(unsigned bits, unsigned modulus, unsigned x, unsigned y) {
  unsigned product = 0;
  for (; y != 0; y >>= 1) {
    product ^= y & 1 ? x : 0;
    x = x >> (bits - 1) ? x << 1 ^ modulus : x << 1;
  }
  return product;
}

static const model *being_built;

static uint8_t product_being_built(uint8_t a, uint8_t b) {
  return being_built->product[a][b];
}

const model *model_at(size_t index) {
  static const struct {
    const char *name;
    const mqsig_field *field;
    unsigned bits, modulus;
  } definitions[] = {
      {"tower GF(16)", &mqsig_gf16_tower, 4, 0},  {"tower GF(256)", &mqsig_gf256_tower, 8, 0},
      {"UOV's GF(16)", &mqsig_gf16_uov, 4, 0x13}, {"AES's GF(256)", &mqsig_gf256_aes, 8, 0x11b},
      {"GF(16) mod 0x19", NULL, 4, 0x19},         {"GF(256) mod 0x14d", NULL, 8, 0x14d},
  };
  static model models[COUNT(definitions)];
  static mqsig_field built[COUNT(definitions)];
  if (index >= COUNT(definitions)) {
    return NULL;
  }
  model *m = &models[index];
  if (m->name) {
    return m;
  }
  unsigned bits = definitions[index].bits, modulus = definitions[index].modulus;
  m->name = definitions[index].name;
  m->field = definitions[index].field;
  m->tower = modulus == 0;
  m->order = (size_t)1 << bits;
  for (unsigned a = 0; a < m->order; a++) {
    for (unsigned b = 0; b < m->order; b++) {
      m->product[a][b] =
          (uint8_t)(m->tower ? tower_product(bits, a, b) : polynomial_product(bits, modulus, a, b));
    }
  }
  if (!m->field) {
    being_built = m;
    mqsig_field_build(&built[index], bits, product_being_built);
    m->field = &built[index];
  }
  return m;
}

uint8_t model_get(const model *m, const uint8_t *vector, size_t index) {
  if (m->order == 256) {
    return vector[index];
  }
  return index % 2 ? vector[index / 2] / 16 : vector[index / 2] % 16;
}

void model_set(const model *m, uint8_t *vector, size_t index, uint8_t element) {
  unsigned change = model_get(m, vector, index) ^ element;
  if (m->order == 256) {
    vector[index] = element;
  } else {
    vector[index / 2] ^= (uint8_t)(index % 2 ? change * 16 : change);
  }
}

uint8_t model_inverse(const model *m, uint8_t element) {
  const uint8_t *one = memchr(m->product[element], 1, m->order);
  return one ? (uint8_t)(one - m->product[element]) : 0;
}

void model_mul_add(const model *m, uint8_t *acc, const uint8_t *vector, uint8_t scalar,
                   size_t len) {
  const uint8_t *times = m->product[scalar];
  for (size_t i = 0; i < len; i++) {
    acc[i] ^= m->order == 256 ? times[vector[i]]
                              : (uint8_t)(times[vector[i] % 16] + 16 * times[vector[i] / 16]);
  }
}

static void in_each_field(void (*test)(const subject *), subject s) {
  for (size_t i = 0; model_at(i); i++) {
    s.model = model_at(i);
    if (s.model->tower || !s.lab) {
      test(&s);
    }
  }
  printf("ok %s\n", s.name);
}

void for_each_subject(void (*test)(const subject *)) {
  extern const mqsig_kernels mqsig_portable_kernels;
  /* The portable kernels come first, as a WebAssembly build with SIMD does not list them. */
  const mqsig_kernels *previous = NULL;
  in_each_field(test, (subject){.name = "portable", .kernels = &mqsig_portable_kernels});
  for (size_t i = 0; mqsig_backend_at(i); i++) {
    const mqsig_backend *backend = mqsig_backend_at(i);
    if (backend->kernels != &mqsig_portable_kernels && backend->kernels != previous) {
      in_each_field(test, (subject){.name = backend->name, .kernels = backend->kernels});
    }
    previous = backend->kernels;
  }
  for (size_t i = 0; mqsig_lab_method_at(i); i++) {
    const mqsig_lab_method *method = mqsig_lab_method_at(i);
    in_each_field(test, (subject){.name = method->name, .kernels = method->kernels, .lab = true});
  }
}
