#ifndef MQSIG_BENCH_TABLES_H
#define MQSIG_BENCH_TABLES_H

#include "bench/options.h"

/* Measures what the options select, and prints it as tables or as JSON. */
void bench_print_tables(const bench_options *options);

#endif
