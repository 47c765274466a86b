#ifndef MQSIG_BENCH_OPTIONS_H
#define MQSIG_BENCH_OPTIONS_H

#include "bench/workload.h"

typedef enum { BENCH_TABLES, BENCH_REPEAT, BENCH_SERVE, BENCH_LIST, BENCH_HELP } bench_mode;

typedef struct {
  bench_mode mode;
  bool json;
  const mqsig_scheme *scheme;     /* NULL for all */
  bench_operation operation;      /* BENCH_OPERATIONS for all */
  const mqsig_backend *backend;   /* NULL unless one is named */
  const mqsig_lab_method *method; /* likewise */
  size_t iterations;
  size_t bytes; /* 0 for the usual lengths */
  unsigned threads;
} bench_options;

extern const char bench_usage[];

/* Ends the program with a message if the flags make no sense. */
bench_options bench_parse_options(int argc, char **argv);

/* Reads a decimal number from `least` to `most`, and tells whether it was one. */
bool bench_parse_number(size_t *number, const char *text, size_t least, size_t most);

#endif
