#include "bench/fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/memory.h"

void bench_fail(int exit_code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)fputs("mqsig-bench: ", stderr);
  (void)vfprintf(stderr, format, arguments);
  (void)fputs(exit_code == BENCH_BAD_USAGE ? "\nTry --help or --list.\n" : "\n", stderr);
  va_end(arguments);
  exit(exit_code);
}

void bench_require(bool condition, const char *complaint) {
  if (!condition) {
    bench_fail(BENCH_FAILED, "%s", complaint);
  }
}

void bench_require_ok(mqsig_status status) {
  if (status != MQSIG_OK) {
    bench_fail(BENCH_FAILED, "an operation failed: %s", mqsig_status_text(status));
  }
}

uint8_t *bench_allocate(size_t len) {
  uint8_t *memory = mqsig_allocate(len + 1);
  if (!memory) {
    bench_fail(BENCH_FAILED, "out of memory");
  }
  return memset(memory, 0, len);
}
