/* Counter mode for a processor with vectors but no AES instruction. */
#include "symmetric/blocks.h"
#include "vector/target.h"

#if defined(MQSIG_SIMD128) || defined(MQSIG_NEON)
#include "support/bytes.h"
#include "support/secret.h"
#include "symmetric/aes_shuffle.h"
#include "symmetric/aes_sliced.h"
#include "symmetric/counter_batch.h"
#include "symmetric/words.h"

/* Past this, bitslicing repays the cost of slicing the keys. */
enum { FEW_BLOCKS = 12 };

VECTOR_INLINE void write_blocks(uint8_t *out, const vec *states, size_t count) {
  const aes_row_tables *rows = unknown_table(&aes_rows);
  const vec transpose = vec_load(rows->transpose);
  ROLLED for (size_t n = 0; n < count; n++) {
    vec_store(out + n * MQSIG_AES_BLOCK, vec_lookup(states[n], transpose));
  }
}

VECTOR_FUNCTION void encrypt_many(uint8_t *out, size_t blocks, const vec *keys, size_t rounds,
                                  const mqsig_counter *first) {
  struct {
    plane keys[8 * (MQSIG_AES256_ROUNDS + 1)];
    vec masks[SLICED_BLOCKS], states[SLICED_BLOCKS];
  } local;
  ROLLED for (size_t round = 0; round <= rounds; round++) {
    slice_key(local.keys + 8 * round, change_basis(aes_tower.from_tower, keys[round]));
  }
  const vec order = vec_load(unknown_table(aes_rows.from_counter));
  lanes64 counter = start_batches(local.masks, SLICED_BLOCKS, first, order);
  ROLLED for (size_t done = 0; done < blocks; done += SLICED_BLOCKS) {
    counter_batch batch = next_batch(&counter, SLICED_BLOCKS, order);
    size_t left = blocks - done;
    plane s[SLICED_BLOCKS];
    UNROLLED for (size_t n = 0; n < SLICED_BLOCKS; n++) {
      s[n] = (plane)batch_block(batch, local.masks[n]);
    }
    sliced_encrypt(s, local.keys, rounds);
    UNROLLED for (size_t n = 0; n < SLICED_BLOCKS; n++) {
      local.states[n] = (vec)s[n];
    }
    write_blocks(out + done * MQSIG_AES_BLOCK, local.states,
                 left < SLICED_BLOCKS ? left : SLICED_BLOCKS);
  }
  mqsig_wipe(&local, sizeof local);
}

void mqsig_vector_aes(uint8_t *out, size_t blocks, const mqsig_aes_key *key,
                      const mqsig_counter *first) {
  struct {
    vec keys[MQSIG_AES256_ROUNDS + 1], states[FEW_BLOCKS];
  } local;
  const vec order = vec_load(unknown_table(aes_rows.from_counter));
  size_t few = blocks <= FEW_BLOCKS ? blocks : 0;
  ROLLED for (size_t n = 0; n < few; n++) {
    local.states[n] = vec_lookup((vec)counter_lanes_add(counter_lanes(first), n), order);
  }
  shuffle_encrypt(local.states, few, local.keys, key);
  write_blocks(out, local.states, few);
  if (blocks > few) {
    encrypt_many(out, blocks, local.keys, key->rounds, first);
  }
  mqsig_wipe_short(&local, sizeof local);
}
#endif
