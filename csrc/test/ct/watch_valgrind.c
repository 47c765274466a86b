/* Memcheck reports each branch and address that depends on undefined bytes, so secrets are marked
 * as undefined. Outside Valgrind, all this does nothing. */
#include <stdio.h>
#include <stdlib.h>
#include <valgrind/memcheck.h>

#include "test/check.h"
#include "test/ct/watch.h"

void watch_secret(const void *bytes, size_t len) {
  (void)VALGRIND_MAKE_MEM_UNDEFINED(bytes, len);
}

void watch_start(void) {}

void watch_stop(void) {
  printf("- ");
}

/* Were the marks lost on the way, silence would mean nothing. */
void watch_result(const uint8_t *bytes, size_t len) {
  if (RUNNING_ON_VALGRIND) {
    uint8_t *undefined_bits = calloc(len, 1);
    CHECK(undefined_bits && VALGRIND_GET_VBITS(bytes, undefined_bits, len) == 1);
    CHECK(!is_filled(undefined_bits, len, 0));
    free(undefined_bits);
  }
  (void)VALGRIND_MAKE_MEM_DEFINED(bytes, len);
}
