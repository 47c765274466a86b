#include "algebra/quadratic.h"

#include <string.h>

void mqsig_add_quadratic(mqsig_algebra algebra, uint8_t *out, const uint8_t *triangle, size_t len,
                         const mqsig_multiplier *x, size_t side, uint8_t *scratch) {
  memset(scratch, 0, side * len);
  for (size_t i = 0; i < side; triangle += (side - i) * len, i++) {
    mqsig_combine(algebra, scratch + i * len, triangle, len, x + i, side - i);
  }
  mqsig_combine(algebra, out, scratch, len, x, side);
}
