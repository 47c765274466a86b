/* Signals to qemu_trace.c. While it traces, the heap is replaced by one with no history, so that
 * equal requests get equal addresses. */
#include <stdio.h>
#include <unistd.h>

#include "test/check.h"
#include "test/ct/watch.h"

static _Alignas(16) uint8_t heap[32 << 20];
static size_t heap_used;
static bool tracing;

void *real_malloc(size_t len) __asm__("__real_malloc");
void *steady_malloc(size_t len) __asm__("__wrap_malloc");
void real_free(void *memory) __asm__("__real_free");
void steady_free(void *memory) __asm__("__wrap_free");

void *steady_malloc(size_t len) {
  if (!tracing) {
    return real_malloc(len);
  }
  void *block = heap + heap_used;
  heap_used += (len + 15) / 16 * 16;
  CHECK(heap_used <= sizeof heap);
  return block;
}

void steady_free(void *memory) {
  if (!tracing) {
    real_free(memory);
  }
}

void watch_secret(const void *bytes, size_t len) {
  (void)bytes;
  (void)len;
}

void watch_start(void) {
  fflush(stdout); /* the plugin writes there too */
  heap_used = 0;
  tracing = true;
  syscall(WATCH_SYSCALL, WATCH_START);
}

void watch_stop(void) {
  syscall(WATCH_SYSCALL, WATCH_STOP);
  tracing = false;
}

void watch_result(const uint8_t *bytes, size_t len) {
  (void)bytes;
  (void)len;
}
