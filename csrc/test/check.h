/* What every test program needs: checks, seeded bytes, and buffers with no slack. */
#ifndef MQSIG_TEST_CHECK_H
#define MQSIG_TEST_CHECK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Ends the program at the first failure, naming the line and the current case. */
#define CHECK(condition) ((condition) ? (void)0 : check_failed(__FILE__, __LINE__, #condition))
#define CHECK_BYTES(got, wanted, len) CHECK(memcmp(got, wanted, len) == 0)

_Noreturn void check_failed(const char *file, int line, const char *condition);

/* Names the case that the checks to come belong to. */
__attribute__((format(printf, 1, 2))) void set_case(const char *format, ...);

/* The same sequence in every run and on every processor. */
size_t random_below(size_t bound);
void random_fill(uint8_t *bytes, size_t len);

/* Random bytes that end where their allocation does, so that ASan sees any step past them. They
 * start `shift` bytes, below 64, after a multiple of 64. Freeing checks for writes before them. */
uint8_t *buffer_at(size_t shift, size_t len);
uint8_t *buffer_new(size_t len); /* at a random shift */
uint8_t *buffer_copy(const uint8_t *bytes, size_t len);
void buffer_free(void *buffer);

bool is_filled(const uint8_t *bytes, size_t len, uint8_t value);

/* Decodes the 2 * len digits at `hex`. */
void from_hex(uint8_t *bytes, const char *hex, size_t len);

#endif
