/* All of the core's heap memory comes from here. */
#ifndef MQSIG_SUPPORT_MEMORY_H
#define MQSIG_SUPPORT_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MQSIG_ALIGNMENT = 64 };

/* Uninitialised memory on a cache line boundary, or NULL. */
void *mqsig_allocate(size_t len);

/* Wipes the first `secret_len` bytes and frees the block. NULL is ignored. */
void mqsig_release(void *memory, size_t secret_len);

/* Cuts one allocation into parts. A layout function runs twice: on an empty arena, to add up the
 * sizes, and again once the arena is open. */
typedef struct {
  uint8_t *base;
  size_t used;
} mqsig_arena;

static inline void *mqsig_arena_take(mqsig_arena *arena, size_t len) {
  size_t start = arena->used;
  arena->used += (len + MQSIG_ALIGNMENT - 1) / MQSIG_ALIGNMENT * MQSIG_ALIGNMENT;
  return arena->base ? arena->base + start : NULL;
}

/* Allocates as much as has been taken, and starts again from the front. */
static inline bool mqsig_arena_open(mqsig_arena *arena) {
  *arena = (mqsig_arena){mqsig_allocate(arena->used), 0};
  return arena->base != NULL;
}

static inline void mqsig_arena_close(mqsig_arena *arena) {
  mqsig_release(arena->base, arena->used);
}

/* The size of a part that has two uses. */
static inline size_t mqsig_larger(size_t a, size_t b) {
  return a > b ? a : b;
}

#endif
