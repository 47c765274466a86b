#define _POSIX_C_SOURCE 200809L /* NOLINT: the name is POSIX's */

#include <time.h>

#include "bench/fail.h"
#include "bench/workload.h"

double bench_now(void) {
  struct timespec now;
  bench_require(clock_gettime(CLOCK_MONOTONIC, &now) == 0, "there is no clock");
  return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}
