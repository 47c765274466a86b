#include "symmetric/drbg.h"

#include "support/bytes.h"
#include "symmetric/words.h"

enum {
  STATE_BLOCKS = MQSIG_DRBG_SEED / MQSIG_AES_BLOCK,
  /* Up to here a draw and the next state come from one pass. That covers all of signing. */
  SHORT_DRAW_BLOCKS = 13,
};

/* Blocks 1, 2 and 3 under the all-zero key, with which instantiation always begins. */
static const uint8_t first_update[MQSIG_DRBG_SEED] = {
    0x53, 0x0f, 0x8a, 0xfb, 0xc7, 0x45, 0x36, 0xb9, 0xa9, 0x63, 0xb4, 0xf1, 0xc4, 0xcb, 0x73, 0x8b,
    0xce, 0xa7, 0x40, 0x3d, 0x4d, 0x60, 0x6b, 0x6e, 0x07, 0x4e, 0xc5, 0xd3, 0xba, 0xf3, 0x9d, 0x18,
    0x72, 0x60, 0x03, 0xca, 0x37, 0xa6, 0x2a, 0x74, 0xd1, 0xa2, 0xf5, 0x8e, 0x75, 0x06, 0x35, 0x8e};

static size_t blocks_for(size_t len) {
  return len / MQSIG_AES_BLOCK + (len % MQSIG_AES_BLOCK != 0);
}

/* Key || V = state. */
static void set_state(mqsig_drbg *drbg, const uint8_t state[MQSIG_DRBG_SEED]) {
  mqsig_copy(drbg->next.key.bytes, state, 32);
  drbg->next.first =
      counter_add((mqsig_counter){load_big64(state + 32), load_big64(state + 40)}, 1);
}

void mqsig_drbg_start(mqsig_drbg *drbg, const mqsig_primitives *primitives,
                      const uint8_t seed[MQSIG_DRBG_SEED]) {
  uint8_t state[MQSIG_DRBG_SEED];
  for (size_t i = 0; i < sizeof state; i++) {
    state[i] = seed[i] ^ first_update[i];
  }
  drbg->next.aes = primitives->aes;
  drbg->next.key.rounds = MQSIG_AES256_ROUNDS;
  set_state(drbg, state);
  mqsig_wipe_short(state, sizeof state);
}

void mqsig_drbg_reserve(mqsig_drbg *drbg, mqsig_keystream *stream, size_t len) {
  uint8_t state[MQSIG_DRBG_SEED];
  mqsig_keystream *next = &drbg->next;
  *stream = *next;
  next->first = counter_add(next->first, blocks_for(len));
  next->aes(state, STATE_BLOCKS, &next->key, &next->first);
  set_state(drbg, state);
  mqsig_wipe_short(state, sizeof state);
}

void mqsig_drbg_draw(mqsig_drbg *drbg, uint8_t *out, size_t len) {
  size_t blocks = blocks_for(len);
  if (blocks > SHORT_DRAW_BLOCKS) {
    mqsig_keystream stream;
    mqsig_drbg_reserve(drbg, &stream, len);
    mqsig_keystream_read(&stream, out, 0, len);
    mqsig_wipe_short(&stream, sizeof stream);
    return;
  }
  uint8_t bytes[(SHORT_DRAW_BLOCKS + STATE_BLOCKS) * MQSIG_AES_BLOCK];
  drbg->next.aes(bytes, blocks + STATE_BLOCKS, &drbg->next.key, &drbg->next.first);
  mqsig_copy(out, bytes, len);
  set_state(drbg, bytes + blocks * MQSIG_AES_BLOCK);
  mqsig_wipe_short(bytes, sizeof bytes);
}
