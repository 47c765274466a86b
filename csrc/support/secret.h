/* The few things that handling a secret needs. */
#ifndef MQSIG_SUPPORT_SECRET_H
#define MQSIG_SUPPORT_SECRET_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef MQSIG_VALGRIND
#include <valgrind/memcheck.h>
#endif

/* Zeroes memory in a way that the compiler may not drop. */
static inline void mqsig_wipe(void *memory, size_t len) {
  memset(memory, 0, len);
  __asm__ volatile("" : : "r"(memory) : "memory");
}

/* Hides a value from the optimiser, which might otherwise turn a mask back into a branch. */
static inline uint64_t mqsig_opaque(uint64_t value) {
  __asm__("" : "+r"(value));
  return value;
}

/* Declares that bytes derived from a secret may be known to all. Each call says why. */
static inline void mqsig_reveal(const void *memory, size_t len) {
#ifdef MQSIG_VALGRIND
  (void)VALGRIND_MAKE_MEM_DEFINED(memory, len);
#else
  (void)memory;
  (void)len;
#endif
}

#endif
