/* Medians of batches, taken in interleaved rounds so that rivals meet the same machine. */
#ifndef MQSIG_BENCH_SAMPLING_H
#define MQSIG_BENCH_SAMPLING_H

#include "bench/workload.h"

enum { BENCH_ROUNDS = 9 };

/* One figure of a table: an operation of a subject, or else a product. */
typedef struct {
  bench_subject *subject;
  bench_operation operation;
  bench_product product;
  size_t batch, sample_count;
  double samples[BENCH_ROUNDS];
  double median; /* nanoseconds for one operation */
  double spread; /* the interquartile range over the median */
} bench_cell;

void bench_measure(bench_cell *cells, size_t count);

#endif
