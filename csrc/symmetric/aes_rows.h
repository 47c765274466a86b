/* An AES state in a vector, by rows: lane 4r + c is row r, column c. Turning the rows, which is
 * most of MixColumns, is then a shuffle of 32-bit units, and that is cheap everywhere. */
#ifndef MQSIG_SYMMETRIC_AES_ROWS_H
#define MQSIG_SYMMETRIC_AES_ROWS_H

#include "symmetric/words.h"

typedef struct {
  _Alignas(16) uint8_t transpose[16]; /* between a block and its rows, either way */
  uint8_t from_counter[16];
  uint8_t shift_rows[16];
  uint8_t last_column[2][16]; /* in all four columns: after RotWord, and as it is */
} aes_row_tables;

static const aes_row_tables aes_rows = {
    .transpose = {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15},
    .from_counter = {15, 11, 7, 3, 14, 10, 6, 2, 13, 9, 5, 1, 12, 8, 4, 0},
    .shift_rows = {0, 1, 2, 3, 5, 6, 7, 4, 10, 11, 8, 9, 15, 12, 13, 14},
    .last_column = {{7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15, 3, 3, 3, 3},
                    {3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15}},
};

/* Row r takes the place of row r - by. */
VECTOR_INLINE vec turn_rows(vec state, unsigned by) {
  lanes32 rows = (lanes32)state;
  return (vec)(lanes32){rows[by], rows[(by + 1) % 4], rows[(by + 2) % 4], rows[(by + 3) % 4]};
}

#endif
