/* Words as the standards write them: byte order, rotation, and the 128-bit counter. */
#ifndef MQSIG_SYMMETRIC_WORDS_H
#define MQSIG_SYMMETRIC_WORDS_H

#include <stdint.h>
#include <string.h>

#include "symmetric/primitives.h"
#include "vector/vector.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* For a loop that unrolling would only make longer. */
#ifdef __clang__
#define ROLLED _Pragma("clang loop unroll(disable) vectorize(disable)")
#else
#define ROLLED _Pragma("GCC unroll 1")
#endif

/* Sixteen bytes of words. The compiler supplies C's operators, with vector instructions or not. */
typedef uint32_t lanes32 __attribute__((vector_size(16)));
typedef uint64_t lanes64 __attribute__((vector_size(16)));

/* A table whose contents the optimiser must not know. In WebAssembly it would turn a load into a
 * constant or a constant shuffle, which V8 builds anew from integers at every use. */
static inline const void *unknown_table(const void *table) {
#ifdef MQSIG_SIMD128
  __asm__("" : "+r"(table));
#endif
  return table;
}

#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define MQSIG_LITTLE(bits, word) (word)
#define MQSIG_BIG(bits, word) __builtin_bswap##bits(word)
#else
#define MQSIG_LITTLE(bits, word) __builtin_bswap##bits(word)
#define MQSIG_BIG(bits, word) (word)
#endif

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

static inline uint64_t rotate_right64(uint64_t word, unsigned bits) {
  return word >> bits | word << (-bits & 63);
}

/* The step of a transposition: the bits of `high` at `mask` change places with those of `low` that
 * lie `shift` further up. Both are variables of one type: words, or vectors of them. */
#define EXCHANGE_BITS(low, high, shift, mask)                                                      \
  do {                                                                                             \
    __typeof__(low) difference = ((low) >> (shift) ^ (high)) & (mask);                             \
    (low) ^= difference << (shift);                                                                \
    (high) ^= difference;                                                                          \
  } while (0)

/* From four words of packed nibbles to one word for each of their bits, and back. */
ALWAYS_INLINE void transpose_nibbles(uint64_t words[4]) {
  EXCHANGE_BITS(words[0], words[1], 1, 0x5555555555555555);
  EXCHANGE_BITS(words[2], words[3], 1, 0x5555555555555555);
  EXCHANGE_BITS(words[0], words[2], 2, 0x3333333333333333);
  EXCHANGE_BITS(words[1], words[3], 2, 0x3333333333333333);
}

/* Reverses each word of 4 or 8 bytes, or does nothing if the processor is big-endian. */
ALWAYS_INLINE lanes64 big_lanes(lanes64 x, size_t word_len) {
#ifdef MQSIG_SIMD128 /* which has no instruction for a single word */
  static const uint8_t orders[2][16] = {{3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12},
                                        {7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8}};
  return (lanes64)vec_lookup((vec)x, vec_load(unknown_table(orders[word_len / 8])));
#else
  lanes32 y = (lanes32)x;
  return word_len == 8 ? (lanes64){MQSIG_BIG(64, x[0]), MQSIG_BIG(64, x[1])}
                       : (lanes64)(lanes32){MQSIG_BIG(32, y[0]), MQSIG_BIG(32, y[1]),
                                            MQSIG_BIG(32, y[2]), MQSIG_BIG(32, y[3])};
#endif
}

/* For steps below 2^63. The carry comes from logic, as a comparison might become a branch. */
static inline mqsig_counter counter_add(mqsig_counter counter, uint64_t steps) {
  uint64_t low = counter.low + steps;
  return (mqsig_counter){counter.high + ((counter.low & ~low) >> 63), low};
}

#endif
