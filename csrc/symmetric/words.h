/* Words as the standards write them: byte order, rotation, and the 128-bit counter. */
#ifndef MQSIG_SYMMETRIC_WORDS_H
#define MQSIG_SYMMETRIC_WORDS_H

#include <stdint.h>
#include <string.h>

#include "symmetric/primitives.h"

#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define MQSIG_LITTLE(bits, word) (word)
#define MQSIG_BIG(bits, word) __builtin_bswap##bits(word)
#else
#define MQSIG_LITTLE(bits, word) __builtin_bswap##bits(word)
#define MQSIG_BIG(bits, word) (word)
#endif

static inline uint32_t load_big32(const uint8_t *bytes) {
  uint32_t word;
  memcpy(&word, bytes, sizeof word);
  return MQSIG_BIG(32, word);
}

static inline uint64_t load_big64(const uint8_t *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return MQSIG_BIG(64, word);
}

static inline uint64_t load_little64(const uint8_t *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return MQSIG_LITTLE(64, word);
}

static inline void store_big64(uint8_t *bytes, uint64_t word) {
  word = MQSIG_BIG(64, word);
  memcpy(bytes, &word, sizeof word);
}

static inline void store_little64(uint8_t *bytes, uint64_t word) {
  word = MQSIG_LITTLE(64, word);
  memcpy(bytes, &word, sizeof word);
}

static inline uint32_t rotate_right32(uint32_t word, unsigned bits) {
  return word >> bits | word << (-bits & 31);
}

static inline uint64_t rotate_right64(uint64_t word, unsigned bits) {
  return word >> bits | word << (-bits & 63);
}

/* For steps below 2^63. The carry comes from logic, as a comparison might become a branch. */
static inline mqsig_counter counter_add(mqsig_counter counter, uint64_t steps) {
  uint64_t low = counter.low + steps;
  return (mqsig_counter){counter.high + ((counter.low & ~low) >> 63), low};
}

#endif
