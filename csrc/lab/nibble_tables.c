/* The library's method in the lab's loop: a table for each nibble, summed from those of the field's
 * basis under the scalar's bits. It needs no tower, and so serves UOV's fields too. */
#include "vector/target.h"

#ifdef MQSIG_VECTOR
#include "lab/look_up.h"

VECTOR_INLINE void expand_one(const mqsig_field *field, unsigned bits, mqsig_multiplier *factor,
                              uint8_t scalar) {
  vec lanes = vec_splat(scalar), low = vec_zero(), high = vec_zero();
  UNROLLED for (unsigned b = 0; b < 8; b++) {
    if (b < bits) {
      vec bit = vec_splat((uint8_t)(1 << b)), mask = vec_equal(vec_and(lanes, bit), bit);
      low = vec_xor(low, vec_and(vec_load(field->basis[b].low), mask));
      high = vec_xor(high, vec_and(vec_load(field->basis[b].high), mask));
    }
  }
  vec_store(factor->low, low);
  vec_store(factor->high, bits == 4 ? vec_to_high_nibbles(low) : high);
}

VECTOR_FUNCTION void expand(const mqsig_field *restrict field, mqsig_multiplier *restrict factors,
                            const uint8_t *vector, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (field->bits == 4) {
      expand_one(field, 4, &factors[i], mqsig_field_element(field, vector, i));
    } else {
      expand_one(field, 8, &factors[i], vector[i]);
    }
  }
}

VECTOR_FUNCTION void multiply(const mqsig_field *field, const mqsig_product *product) {
  (void)field;
  look_up_multiply(NIBBLE_TABLES, product);
}

MQSIG_LAB_METHOD(mqsig_lab_nibble_tables, "nibble-tables",
                 "two 16-byte tables made from the basis, as in the library", true, expand,
                 multiply);

#endif
