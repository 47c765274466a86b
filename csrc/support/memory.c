#include "support/memory.h"

#include <stdlib.h>

#include "support/secret.h"

/* malloc has a fast path that aligned_alloc lacks, and signing allocates on every call. So a block
 * is aligned by hand, and the byte before it records by how much. */
void *mqsig_allocate(size_t len) {
  uint8_t *block = len <= SIZE_MAX - MQSIG_ALIGNMENT ? malloc(len + MQSIG_ALIGNMENT) : NULL;
  if (!block) {
    return NULL;
  }
  size_t shift = MQSIG_ALIGNMENT - (uintptr_t)block % MQSIG_ALIGNMENT;
  block[shift - 1] = (uint8_t)shift;
  return block + shift;
}

void mqsig_release(void *memory, size_t secret_len) {
  if (memory) {
    uint8_t *bytes = memory;
    mqsig_wipe(bytes, secret_len);
    free(bytes - bytes[-1]);
  }
}
