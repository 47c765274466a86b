/* One secret matrix applied to each of many short vectors, as Rainbow mixes its layers.
 *
 * Taken one by one, each vector would need tables of its own. So a batch is transposed instead:
 * its vectors become the lanes, and the matrix gives the tables, once. */
#ifndef MQSIG_ALGEBRA_MIXING_H
#define MQSIG_ALGEBRA_MIXING_H

#include "algebra/linear.h"
#include "support/job.h"

/* In each of `count` cells, one after another, the first `rows` elements gain M times the `columns`
 * elements after them. Over GF(16), both are even. */
typedef struct {
  uint8_t *cells;
  size_t count;
  const uint8_t *matrix; /* M, by columns, which an earlier stage may yet write */
  size_t rows, columns;
} mqsig_mixing;

void mqsig_plan_mixing(mqsig_job *job, mqsig_algebra algebra, mqsig_mixing mixing);

#endif
