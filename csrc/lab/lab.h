/* The multipliers that the papers compare, for experiments only: some leak their operands, and
 * none of this is in the library or the npm module.
 *
 * They work in Rainbow's fields, mqsig_gf16_tower and mqsig_gf256_tower, and in no other.
 *
 *   karatsuba            the scalar tower multiplier, one element at a time: the papers' baseline
 *   bitsliced            the scalar's bit matrix on 64-bit words, as in the portable back end
 *   table-direct         a row of the 256-byte table, loaded at the scalar's index
 *   table-cache-line     the same, touching both 128-byte lines of the table
 *   table-constant-time  the same, walking the whole table
 *   nibble-tables        the library's method: two 16-byte tables made from the field's basis */
#ifndef MQSIG_LAB_LAB_H
#define MQSIG_LAB_LAB_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "backend.h"

/* The table of Kwon, Kim, Sim, Lee and Seo, "Look-up the Rainbow": entry [a][b] is a * b in the
 * tower GF(16). It is aligned to 128 bytes. To fetch row a, table-direct reads that row alone,
 * table-cache-line reads rows a % 8 and a % 8 + 8, and table-constant-time reads all 16 in order.
 * A GF(256) scalar fetches the row of its low nibble and then that of its high nibble. */
extern const uint8_t mqsig_lab_table[16][16];

/* The one more table that GF(256) needs: the products of the tower's constant, 8. */
extern const uint8_t mqsig_lab_extra_table[16];

typedef struct {
  const char *name;
  const char *summary;
  bool constant_time; /* no secret steers a branch or an address */
  /* The multiplier alone: acc += scalar * vector, on len bytes of packed elements. The scalar is
   * one element, and its preparation is part of the call. The buffers must not overlap. */
  void (*mul_add)(const mqsig_field *field, uint8_t *acc, const uint8_t *vector, uint8_t scalar,
                  size_t len);
  /* Every method has the same plain solver and evaluator, so only the multiplier differs. */
  const mqsig_kernels *kernels;
} mqsig_lab_method;

/* The methods that this processor can run, in the order above, and NULL past the last. The last
 * four need vectors. */
const mqsig_lab_method *mqsig_lab_method_at(size_t index);

/* The method of that name, or NULL. */
const mqsig_lab_method *mqsig_lab_find(const char *name);

/* A whole back end for Rainbow: the method's kernels, with the processor's best AES and hashes. */
mqsig_backend mqsig_lab_backend(const mqsig_lab_method *method);

#endif
