/* Counter mode over a processor's AES instructions. The including file first defines
 *
 *   AES_INLINE     how to declare a function that may use them
 *   BATCH          how many blocks fill the pipeline: a power of two
 *   substitute     SubBytes, for a state whose four columns are equal
 *   encrypt_batch  BATCH counter blocks, from the round keys to memory */
#ifndef MQSIG_SYMMETRIC_AES_HARDWARE_H
#define MQSIG_SYMMETRIC_AES_HARDWARE_H

#include "support/bytes.h"
#include "symmetric/counter_batch.h"
#include "symmetric/words.h"

/* KeyExpansion (FIPS 197, 5.2), four words at a time. */
AES_INLINE void expand_key(vec *keys, const uint8_t *key, size_t rounds) {
  static const uint8_t rotated_last[16] = {13, 14, 15, 12, 13, 14, 15, 12,
                                           13, 14, 15, 12, 13, 14, 15, 12};
  static const uint8_t rcon[10] = {1, 2, 4, 8, 16, 32, 64, 128, 0x1b, 0x36};
  const size_t given = rounds == MQSIG_AES256_ROUNDS ? 2 : 1;
  keys[0] = vec_load(key);
  keys[1] = vec_load(key + (given - 1) * MQSIG_AES_BLOCK);
  UNROLLED for (size_t i = 1; i <= MQSIG_AES256_ROUNDS; i++) {
    if (i < given || i > rounds) {
      continue;
    }
    lanes32 sum = (lanes32)keys[i - given];
    sum ^= (lanes32){0, sum[0], sum[1], sum[2]};
    sum ^= (lanes32){0, 0, sum[0], sum[1]};
    if (i % given == 0) {
      sum ^= (uint32_t)rcon[i / given - 1];
      keys[i] = vec_xor((vec)sum, substitute(vec_lookup(keys[i - 1], vec_load(rotated_last))));
    } else {
      keys[i] = vec_xor((vec)sum, substitute(VEC_SPLAT32(keys[i - 1], 3)));
    }
  }
}

AES_INLINE void counter_mode(uint8_t *out, size_t blocks, const mqsig_aes_key *key,
                             const mqsig_counter *first) {
  static const uint8_t reversed[16] = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
  struct {
    vec keys[MQSIG_AES256_ROUNDS + 1], masks[BATCH];
    uint8_t last[BATCH * MQSIG_AES_BLOCK];
  } local;
  size_t rounds = key->rounds;
  if (rounds == MQSIG_AES256_ROUNDS) {
    expand_key(local.keys, key->bytes, MQSIG_AES256_ROUNDS);
  } else {
    expand_key(local.keys, key->bytes, MQSIG_AES128_ROUNDS);
  }
  const vec order = vec_load(reversed);
  lanes64 counter = start_batches(local.masks, BATCH, first, order);
  for (size_t done = 0; done < blocks; done += BATCH) {
    uint8_t *to = blocks - done < BATCH ? local.last : out + done * MQSIG_AES_BLOCK;
    encrypt_batch(to, next_batch(&counter, BATCH, order), local.masks, local.keys, rounds);
  }
  size_t rest = blocks % BATCH;
  mqsig_copy(out + (blocks - rest) * MQSIG_AES_BLOCK, local.last, rest * MQSIG_AES_BLOCK);
  mqsig_wipe_short(&local, sizeof local);
}

#endif
