/* A stand-in for the operating system, put between the library and libc by the linker's --wrap. */
#ifndef MQSIG_TEST_SYSTEM_H
#define MQSIG_TEST_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>

typedef enum { ALLOCATION, RANDOMNESS, THREAD_START, SERVICES } service;

typedef struct {
  size_t calls[SERVICES];
  size_t failing[SERVICES]; /* that call fails, counting from 1 */
  bool constant_randomness;
  size_t live_blocks;
  size_t unwiped_blocks; /* freed with bytes still in them */
} system_state;

extern system_state the_system;

#endif
