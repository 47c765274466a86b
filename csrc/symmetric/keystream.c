#include "symmetric/keystream.h"

#include "support/bytes.h"
#include "symmetric/words.h"

enum { BUFFER = 8 * MQSIG_AES_BLOCK };

void mqsig_keystream_start_vartime(mqsig_keystream *stream, const mqsig_primitives *primitives,
                                   const uint8_t key[16]) {
  mqsig_aes_function *aes = primitives->public_aes ? primitives->public_aes : primitives->aes;
  *stream = (mqsig_keystream){.key.rounds = MQSIG_AES128_ROUNDS, .aes = aes};
  memcpy(stream->key.bytes, key, 16);
}

void mqsig_keystream_read(const mqsig_keystream *stream, uint8_t *out, size_t offset, size_t len) {
  struct {
    mqsig_counter counter;
    uint8_t buffer[BUFFER];
  } local;
  size_t block = offset / MQSIG_AES_BLOCK, skip = offset % MQSIG_AES_BLOCK;

  /* Whole blocks go straight out. A ragged end, or all of a short read, goes through the buffer. */
  ROLLED while (len > 0) {
    size_t blocks, taken;
    local.counter = counter_add(stream->first, block);
    if (skip == 0 && len > BUFFER) {
      blocks = len / MQSIG_AES_BLOCK;
      taken = blocks * MQSIG_AES_BLOCK;
      stream->aes(out, blocks, &stream->key, &local.counter);
    } else {
      taken = len < BUFFER - skip ? len : BUFFER - skip;
      blocks = (skip + taken + MQSIG_AES_BLOCK - 1) / MQSIG_AES_BLOCK;
      stream->aes(local.buffer, blocks, &stream->key, &local.counter);
      mqsig_copy(out, local.buffer + skip, taken);
      skip = 0;
    }
    block += blocks;
    out += taken;
    len -= taken;
  }
  mqsig_wipe_short(&local, sizeof local);
}
