/* All of the core's heap memory comes from here. */
#ifndef MQSIG_SUPPORT_MEMORY_H
#define MQSIG_SUPPORT_MEMORY_H

#include <stddef.h>
#include <stdint.h>

enum { MQSIG_ALIGNMENT = 64 };

/* Uninitialised memory on a cache line boundary, or NULL. */
void *mqsig_allocate(size_t len);

/* Wipes the first `secret_len` bytes and frees the block. NULL is ignored. */
void mqsig_release(void *memory, size_t secret_len);

/* Cuts one allocation into parts. A layout function runs twice: with no base, to add up the sizes,
 * and then with the memory. */
typedef struct {
  uint8_t *base;
  size_t used;
} mqsig_arena;

static inline void *mqsig_arena_take(mqsig_arena *arena, size_t len) {
  size_t start = arena->used;
  arena->used += (len + MQSIG_ALIGNMENT - 1) / MQSIG_ALIGNMENT * MQSIG_ALIGNMENT;
  return arena->base ? arena->base + start : NULL;
}

#endif
