#include "support/bytes.h"

void mqsig_add(uint8_t *restrict out, const uint8_t *restrict in, size_t len) {
  for (size_t i = 0; i < len; i++) {
    out[i] ^= in[i];
  }
}
