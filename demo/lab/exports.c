/* What the demo page calls: csrc/lab's multipliers, on fixed buffers. */
#include "lab/lab.h"

#include <string.h>

#define EXPORT(name) __attribute__((export_name(#name))) name

enum { MAX_VECTORS = 64, MAX_LEN = 512, MAX_NAME = 32 };

static _Alignas(64) uint8_t vectors[MAX_VECTORS * MAX_LEN];
static _Alignas(64) uint8_t sum[MAX_LEN];
static uint8_t scalars[MAX_VECTORS];
static char name[MAX_NAME];

const void *EXPORT(lab_table)(void) {
  return mqsig_lab_table;
}

uint8_t *EXPORT(lab_vectors)(void) {
  return vectors;
}

uint8_t *EXPORT(lab_scalars)(void) {
  return scalars;
}

uint8_t *EXPORT(lab_sum)(void) {
  return sum;
}

char *EXPORT(lab_name)(void) {
  return name;
}

/* The method whose zero-terminated name is in lab_name, or 0. */
const mqsig_lab_method *EXPORT(lab_find)(void) {
  return mqsig_lab_find(name);
}

/* sum = the sum of scalars[i] * vectors[i] over i < count, added in `repeats` times. Every repeat
 * fetches its rows anew, since the fetch is what the methods differ in. False if too large. */
bool EXPORT(lab_combine)(const mqsig_lab_method *method, unsigned bits, size_t count, size_t len,
                         size_t repeats) {
  static mqsig_multiplier factors[MAX_VECTORS];
  if (count > MAX_VECTORS || len == 0 || len > MAX_LEN) {
    return false;
  }
  const mqsig_field *field = bits == 4 ? &mqsig_gf16_tower : &mqsig_gf256_tower;
  memset(sum, 0, len);
  for (size_t i = 0; i < repeats; i++) {
    method->kernels->expand(field, factors, scalars, count);
    method->kernels->combine(field, sum, vectors, len, factors, count, len);
  }
  return true;
}
