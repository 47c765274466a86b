/* Copying and adding short vectors. In WebAssembly a memcpy of unknown length leaves the compiled
 * code, which costs more than moving a few dozen bytes. */
#ifndef MQSIG_SUPPORT_BYTES_H
#define MQSIG_SUPPORT_BYTES_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "support/secret.h"

/* The offsets are opaque so that the compiler neither calls memcpy after all nor unrolls. */
static inline void mqsig_copy(uint8_t *restrict out, const uint8_t *restrict in, size_t len) {
  if (len < 16) {
    memcpy(out, in, len);
    return;
  }
  for (size_t at = 0; at + 16 < len; at = (size_t)mqsig_opaque(at + 16)) {
    memcpy(out + at, in + at, 16);
  }
  memcpy(out + len - 16, in + len - 16, 16);
}

/* out += in, in any field of characteristic 2. */
void mqsig_add(uint8_t *restrict out, const uint8_t *restrict in, size_t len);

#endif
