#ifndef MQSIG_BENCH_FAIL_H
#define MQSIG_BENCH_FAIL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "mqsig.h"

enum { BENCH_FAILED = 1, BENCH_BAD_USAGE = 2 };

/* Prints a message on standard error and ends the program. */
__attribute__((format(printf, 2, 3))) _Noreturn void bench_fail(int exit_code, const char *format,
                                                                ...);

/* A wrong result must never become a figure, so these end the program. */
void bench_require(bool condition, const char *complaint);
void bench_require_ok(mqsig_status status);

/* Zeroed memory on a cache line, for mqsig_release. */
uint8_t *bench_allocate(size_t len);

#endif
