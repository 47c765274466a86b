#include "test/check.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { ALIGNMENT = 64, GUARD = 0xa5, NOISE_PERIOD = 10007 };

static char current_case[200];

void check_failed(const char *file, int line, const char *condition) {
  fprintf(stderr, "%s:%d: failed: %s\n  in: %s\n", file, line, condition, current_case);
  _Exit(EXIT_FAILURE);
}

void set_case(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(current_case, sizeof current_case, format, arguments);
  va_end(arguments);
}

/* Marsaglia's xorshift, with a product to break its linearity: matrices must have full rank. */
static uint32_t random_word(void) {
  static uint64_t state = 0x6d71736967;
  state ^= state << 13;
  state ^= state >> 7;
  state ^= state << 17;
  return (uint32_t)(state * 0x2545f4914f6cdd1d >> 32);
}

size_t random_below(size_t bound) {
  return random_word() % bound;
}

void random_fill(uint8_t *bytes, size_t len) {
  for (size_t i = 0; i < len; i++) {
    bytes[i] = (uint8_t)random_word();
  }
}

/* Keys are large, so the noise repeats, with a prime period that matches no stride. */
static void fill_with_noise(uint8_t *bytes, size_t len) {
  size_t filled = len < NOISE_PERIOD ? len : NOISE_PERIOD;
  random_fill(bytes, filled);
  for (; filled < len; filled *= 2) {
    memcpy(bytes + filled, bytes, len - filled < filled ? len - filled : filled);
  }
}

uint8_t *buffer_at(size_t shift, size_t len) {
  void *block = NULL;
  CHECK(posix_memalign(&block, ALIGNMENT, ALIGNMENT + shift + len) == 0);
  memset(block, GUARD, ALIGNMENT + shift);
  uint8_t *bytes = (uint8_t *)block + ALIGNMENT + shift;
  fill_with_noise(bytes, len);
  return bytes;
}

uint8_t *buffer_new(size_t len) {
  return buffer_at(random_below(ALIGNMENT), len);
}

uint8_t *buffer_copy(const uint8_t *bytes, size_t len) {
  return memcpy(buffer_new(len), bytes, len);
}

void buffer_free(void *buffer) {
  size_t before = ALIGNMENT + (uintptr_t)buffer % ALIGNMENT;
  uint8_t *block = (uint8_t *)buffer - before;
  CHECK(is_filled(block, before, GUARD));
  free(block);
}

bool is_filled(const uint8_t *bytes, size_t len, uint8_t value) {
  return len == 0 || (bytes[0] == value && memcmp(bytes, bytes + 1, len - 1) == 0);
}

static unsigned hex_digit(char digit) {
  static const char digits[] = "0123456789abcdef";
  const char *place = strchr(digits, digit);
  CHECK(digit != 0 && place != NULL);
  return (unsigned)(place - digits);
}

void from_hex(uint8_t *bytes, const char *hex, size_t len) {
  for (size_t i = 0; i < len; i++) {
    unsigned high = hex_digit(hex[2 * i]);
    bytes[i] = (uint8_t)(high << 4 | hex_digit(hex[2 * i + 1]));
  }
}
