/* Adding and comparing bytes, at every length around the edges of a vector. */
#include "support/bytes.h"
#include "test/check.h"

enum { LONGEST = 70 };

static void check_add(size_t len) {
  uint8_t *out = buffer_new(len), *in = buffer_new(len), *before = buffer_copy(out, len);
  mqsig_add(out, in, len);
  for (size_t at = 0; at < len; at++) {
    set_case("adding byte %zu of %zu", at, len);
    CHECK(out[at] == (before[at] ^ in[at]));
  }
  buffer_free(before);
  buffer_free(in);
  buffer_free(out);
}

static void check_difference(size_t len) {
  uint8_t *a = buffer_new(len), *b = buffer_copy(a, len);
  set_case("comparing %zu equal bytes", len);
  CHECK(mqsig_difference(a, b, len) == 0);
  for (size_t first = 0; first < len; first++) {
    uint8_t bit = (uint8_t)(1 << random_below(8));
    b[first] ^= bit;
    set_case("comparing %zu bytes that differ at %zu", len, first);
    CHECK(mqsig_difference(a, b, len) != 0);
    for (size_t second = 0; second < first; second++) { /* two changes must not cancel */
      b[second] ^= bit;
      CHECK(mqsig_difference(a, b, len) != 0);
      b[second] ^= bit;
    }
    b[first] ^= bit;
  }
  buffer_free(b);
  buffer_free(a);
}

int main(void) {
  for (size_t len = 0; len <= LONGEST; len++) {
    check_add(len);
    check_difference(len);
  }
  return 0;
}
