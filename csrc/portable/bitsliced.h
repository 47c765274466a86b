/* Field arithmetic on 64-bit words, with no look-up at a secret index. Multiplying by a scalar is
 * linear over GF(2), so everything here comes from the scalar's bit matrix. */
#ifndef MQSIG_PORTABLE_BITSLICED_H
#define MQSIG_PORTABLE_BITSLICED_H

#include "backend.h"
#include "portable/circuit.h"
#include "support/secret.h"

/* What a prepared factor holds. */
typedef union {
  bit_matrix gf16;
  /* GF(256): bit c of diagonal d is the entry in column c and row c + d, modulo 8. Each diagonal
   * is repeated in four bytes. */
  uint32_t diagonals[8];
  uint64_t words[4];
} bitsliced_factor;

_Static_assert(sizeof(bitsliced_factor) == sizeof(mqsig_multiplier), "one is stored as the other");

/* All ones if that bit of the value is set, and otherwise zero. */
static inline uint64_t mask_of_bit(uint64_t value, unsigned bit) {
  return mqsig_opaque(0 - (value >> bit & 1));
}

void mqsig_bitsliced_expand(const mqsig_field *field, mqsig_multiplier *factors,
                            const uint8_t *vector, size_t count);

void mqsig_bitsliced_multiply(const mqsig_field *field, const mqsig_product *product);

/* The inverse of an element, and 0 for 0. */
uint8_t mqsig_bitsliced_invert(const mqsig_field *field, uint8_t element);

#endif
