#include "symmetric/keystream.h"

#include "support/secret.h"
#include "symmetric/words.h"

void mqsig_keystream_start_vartime(mqsig_keystream *stream, const mqsig_primitives *primitives,
                                   const uint8_t key[16]) {
  *stream = (mqsig_keystream){.key.rounds = MQSIG_AES128_ROUNDS, .primitives = primitives};
  memcpy(stream->key.bytes, key, 16);
}

void mqsig_keystream_read(const mqsig_keystream *stream, uint8_t *out, size_t offset, size_t len) {
  struct {
    mqsig_counter counter;
    uint8_t block[MQSIG_AES_BLOCK];
  } local;
  size_t block = offset / MQSIG_AES_BLOCK, skip = offset % MQSIG_AES_BLOCK;

  /* At most three passes: the end of a block, whole blocks, and the start of a block. */
  while (len > 0) {
    size_t blocks = skip == 0 ? len / MQSIG_AES_BLOCK : 0, taken = blocks * MQSIG_AES_BLOCK;
    local.counter = counter_add(stream->first, block);
    if (blocks > 0) {
      stream->primitives->aes(out, blocks, &stream->key, &local.counter);
      block += blocks;
    } else {
      taken = len < MQSIG_AES_BLOCK - skip ? len : MQSIG_AES_BLOCK - skip;
      stream->primitives->aes(local.block, 1, &stream->key, &local.counter);
      memcpy(out, local.block + skip, taken);
      block++;
      skip = 0;
    }
    out += taken;
    len -= taken;
  }
  mqsig_wipe(&local, sizeof local);
}
