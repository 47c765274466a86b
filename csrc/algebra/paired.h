/* Vector times matrix by Winograd's trick, for a matrix that is used many times. Two rows a and b,
 * with the factors x and y, take one product where they would take two:
 *
 *   x a + y b = (a + y)(b + x) + a b + x y
 *
 * The sum of all a b is stored with the matrix, and that of all x y serves every column. Both sides
 * of the one product vary from lane to lane, so it is bitsliced and not looked up. That pays where
 * a look-up costs more than one instruction, as it does in WebAssembly on x86. */
#ifndef MQSIG_ALGEBRA_PAIRED_H
#define MQSIG_ALGEBRA_PAIRED_H

#include "backend.h"

enum { MQSIG_PAIRED_CELL = 32 };

/* Only cells of 64 elements of x^4 + x + 1 can be paired. */
static inline bool mqsig_can_pair(const mqsig_field *field, size_t len) {
  return field == &mqsig_gf16_uov && len == MQSIG_PAIRED_CELL;
}

/* A triangle of cells with a rectangle to its right, as UOV has them. */
typedef struct {
  size_t rows;    /* even */
  size_t columns; /* of both together */
} mqsig_trapezium;

size_t mqsig_paired_len(mqsig_trapezium shape);

/* How much scratch the two functions below take, aligned to 16. The caller wipes it. */
size_t mqsig_paired_scratch(mqsig_trapezium shape);

/* `cells` has the triangle row by row, and then the rectangle. */
void mqsig_pair_rows(uint8_t *paired, const uint8_t *cells, mqsig_trapezium shape,
                     uint8_t *scratch);

/* Cell j of out = the sum over i of x[i] times cell (i, j), for a packed vector x. */
void mqsig_paired_product(uint8_t *out, const uint8_t *paired, mqsig_trapezium shape,
                          const uint8_t *x, uint8_t *scratch);

#endif
