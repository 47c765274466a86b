/* Counter blocks, a batch at a time, with one 128-bit addition per batch and no branch on a carry.
 *
 * The batch's size is a power of two. Round the counter down to a multiple of it, A, and let B be
 * the next multiple. Block n is then A or B, with the low bits of counter + n filled in. Neither
 * the choice nor those bits change from batch to batch, so one fixed mask per block makes both. */
#ifndef MQSIG_SYMMETRIC_COUNTER_BATCH_H
#define MQSIG_SYMMETRIC_COUNTER_BATCH_H

#include "symmetric/words.h"

/* Block n is base ^ (change & masks[n]). */
typedef struct {
  vec base, change;
} counter_batch;

/* The counter as a little-endian number. */
VECTOR_INLINE lanes64 counter_lanes(const mqsig_counter *counter) {
  return (lanes64){counter->low, counter->high};
}

/* As counter_add. */
VECTOR_INLINE lanes64 counter_lanes_add(lanes64 counter, uint64_t steps) {
  lanes64 sum = counter + (lanes64){steps, 0};
  return sum + (lanes64)vec_zip_low64(vec_zero(), (vec)((counter & ~sum) >> 63));
}

/* Makes the masks and returns the first A. `order` shuffles a little-endian number into a block. */
VECTOR_INLINE lanes64 start_batches(vec *masks, size_t size, const mqsig_counter *first,
                                    vec order) {
  const vec low_bits = (vec)(lanes64){size - 1, 0}, last = vec_splat((uint8_t)(size - 1));
  const vec place = vec_lookup(low_bits, order);
  vec position = vec_and(vec_lookup((vec)counter_lanes(first), vec_zero()), last);
  UNROLLED for (size_t n = 0; n < size; n++) {
    lanes64 past = (lanes64)vec_less(last, position);
    masks[n] = (vec)((past & ~(lanes64)place) | (lanes64)vec_and(position, place));
    position = vec_add(position, vec_splat(1));
  }
  return counter_lanes(first) & ~(lanes64)low_bits;
}

VECTOR_INLINE counter_batch next_batch(lanes64 *multiple, size_t size, vec order) {
  lanes64 a = *multiple, b = counter_lanes_add(a, size);
  *multiple = b;
  return (counter_batch){vec_lookup((vec)a, order),
                         vec_lookup((vec)((a ^ b) | (lanes64){size - 1, 0}), order)};
}

VECTOR_INLINE vec batch_block(counter_batch batch, vec mask) {
  return vec_xor(batch.base, vec_and(batch.change, mask));
}

#endif
