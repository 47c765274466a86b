/* How a program tells its observer, Valgrind or the QEMU plugin, what to watch. */
#ifndef MQSIG_TEST_CT_WATCH_H
#define MQSIG_TEST_CT_WATCH_H

#include <stddef.h>
#include <stdint.h>

/* The plugin listens for a system call that no kernel has, with one of these as its argument. */
enum { WATCH_SYSCALL = 0x7ace, WATCH_START = 1, WATCH_STOP = 2 };

void watch_secret(const void *bytes, size_t len);

void watch_start(void);

/* Prints the trace as one word and a space. */
void watch_stop(void);

/* A result that must have come from secrets, and that the test itself will now read. */
void watch_result(const uint8_t *bytes, size_t len);

#endif
