#include "algebra/field.h"

#include <string.h>

void mqsig_field_build(mqsig_field *field, unsigned bits, uint8_t (*multiply)(uint8_t, uint8_t)) {
  memset(field, 0, sizeof *field);
  field->bits = bits;
  for (unsigned b = 0; b < bits; b++) {
    uint8_t scalar = (uint8_t)(1 << b);
    for (uint8_t nibble = 0; nibble < 16; nibble++) {
      uint8_t low = multiply(scalar, nibble);
      field->basis[b].low[nibble] = low;
      field->basis[b].high[nibble] =
          bits == 4 ? (uint8_t)(low << 4) : multiply(scalar, (uint8_t)(nibble << 4));
    }
  }
  for (unsigned a = 1; a < 1U << bits; a++) {
    for (unsigned b = 1; b < 1U << bits; b++) {
      if (multiply((uint8_t)a, (uint8_t)b) == 1) {
        field->inverse[a] = (uint8_t)b;
      }
    }
  }
}
