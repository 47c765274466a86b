/* Copying, wiping, adding and comparing bytes. In WebAssembly, memcpy and memset leave the compiled
 * code, which costs more than moving a few hundred bytes. */
#ifndef MQSIG_SUPPORT_BYTES_H
#define MQSIG_SUPPORT_BYTES_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "support/secret.h"

typedef uint8_t any_chunk __attribute__((vector_size(16), aligned(1), may_alias));

/* The offsets are opaque so that the compiler neither calls memcpy after all nor unrolls. */
static inline void mqsig_copy(void *restrict out, const void *restrict in, size_t len) {
  uint8_t *to = out;
  const uint8_t *from = in;
  if (len < 16) {
    for (size_t at = 0; at < len; at = (size_t)mqsig_opaque(at + 1)) {
      to[at] = from[at];
    }
    return;
  }
  for (size_t at = 0; at + 16 < len; at = (size_t)mqsig_opaque(at + 16)) {
    memcpy(to + at, from + at, 16);
  }
  memcpy(to + len - 16, from + len - 16, 16);
}

/* As mqsig_wipe, for a constant length of 16 or more. */
static inline __attribute__((always_inline)) void mqsig_wipe_short(void *memory, size_t len) {
  any_chunk zero = {0};
  uint8_t *bytes = memory;
  _Pragma("GCC unroll 64") for (size_t i = 0; i + sizeof zero < len; i += sizeof zero) {
    *(volatile any_chunk *)(bytes + i) = zero;
  }
  *(volatile any_chunk *)(bytes + len - sizeof zero) = zero;
}

/* out += in, in any field of characteristic 2. */
void mqsig_add(uint8_t *restrict out, const uint8_t *restrict in, size_t len);

/* Zero if a and b are equal. The time does not tell where they differ. */
uint8_t mqsig_difference(const uint8_t *a, const uint8_t *b, size_t len);

#endif
