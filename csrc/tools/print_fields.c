/* The definitions of the four fields, and the program that turns them into algebra/field_tables.c:
 *
 *   cc -I csrc csrc/tools/print_fields.c csrc/algebra/field.c -o print_fields
 *   ./print_fields > csrc/algebra/field_tables.c */
#include <stdio.h>

#include "algebra/field.h"

/* Each floor of the tower is a + b g, where g^2 = g + c and c is the top bit of the floor below. */
static unsigned tower(unsigned bits, unsigned x, unsigned y) { // NOLINT(misc-no-recursion)
  if (bits == 1) {
    return x & y;
  }
  unsigned half = bits / 2;
  unsigned mask = (1U << half) - 1;
  unsigned lows = tower(half, x & mask, y & mask);
  unsigned highs = tower(half, x >> half, y >> half);
  unsigned cross = tower(half, x & mask, y >> half) ^ tower(half, x >> half, y & mask);
  return (lows ^ tower(half, 1U << (half - 1), highs)) | (cross ^ highs) << half;
}

static unsigned polynomial(unsigned bits, unsigned modulus, unsigned x, unsigned y) {
  unsigned product = 0;
  for (unsigned b = bits; b-- > 0;) {
    product = product << 1 ^ (product >> (bits - 1)) * modulus ^ (y >> b & 1) * x;
  }
  return product;
}

static uint8_t gf16_tower(uint8_t x, uint8_t y) {
  return (uint8_t)tower(4, x, y);
}

static uint8_t gf256_tower(uint8_t x, uint8_t y) {
  return (uint8_t)tower(8, x, y);
}

static uint8_t gf16_uov(uint8_t x, uint8_t y) {
  return (uint8_t)polynomial(4, 0x13, x, y);
}

static uint8_t gf256_aes(uint8_t x, uint8_t y) {
  return (uint8_t)polynomial(8, 0x11b, x, y);
}

static void print_row(const char *before, const uint8_t *row, const char *after) {
  for (int i = 0; i < 16; i++) {
    printf("%s%3d", i ? ", " : before, row[i]);
  }
  puts(after);
}

static void print_field(const char *name, unsigned bits, uint8_t (*multiply)(uint8_t, uint8_t)) {
  mqsig_field field;
  mqsig_field_build(&field, bits, multiply);
  printf("\nconst mqsig_field mqsig_%s = {\n  .bits = %u,\n  .basis = {\n", name, bits);
  for (unsigned b = 0; b < bits; b++) {
    print_row("    {{", field.basis[b].low, "},");
    print_row("     {", field.basis[b].high, "}},");
  }
  puts("  },\n  .inverse = {");
  for (unsigned a = 0; a < 1U << bits; a += 16) {
    print_row("    ", field.inverse + a, ",");
  }
  puts("  },\n};");
}

int main(void) {
  puts("/* Written by tools/print_fields.c. */\n#include \"algebra/field.h\"\n");
  printf("// clang-format off");
  print_field("gf16_tower", 4, gf16_tower);
  print_field("gf256_tower", 8, gf256_tower);
  print_field("gf16_uov", 4, gf16_uov);
  print_field("gf256_aes", 8, gf256_aes);
  puts("// clang-format on");
  return 0;
}
