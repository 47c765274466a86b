/* Copying and wiping a few hundred bytes at most. For so few, the cost of memcpy and memset is in
 * getting there: V8 leaves WebAssembly to run them. */
#ifndef MQSIG_SYMMETRIC_SHORT_H
#define MQSIG_SYMMETRIC_SHORT_H

#include "symmetric/words.h"

typedef uint8_t any_chunk __attribute__((vector_size(16), aligned(1), may_alias));

/* As mqsig_wipe, for a constant length of 16 or more. */
ALWAYS_INLINE void wipe_short(void *memory, size_t len) {
  any_chunk zero = {0};
  uint8_t *bytes = memory;
  _Pragma("GCC unroll 64") for (size_t i = 0; i + sizeof zero < len; i += sizeof zero) {
    *(volatile any_chunk *)(bytes + i) = zero;
  }
  *(volatile any_chunk *)(bytes + len - sizeof zero) = zero;
}

/* Being volatile, the stores are not turned back into a call of memcpy. */
static inline void copy_short(void *out, const void *in, size_t len) {
  volatile uint8_t *to = out;
  const uint8_t *from = in;
  size_t i = 0;
  ROLLED for (; i + sizeof(any_chunk) <= len; i += sizeof(any_chunk)) {
    *(volatile any_chunk *)(to + i) = *(const any_chunk *)(from + i);
  }
  ROLLED for (; i < len; i++) {
    to[i] = from[i];
  }
}

#endif
