/* AES in counter mode, as a string of bytes that can be read at any offset. */
#ifndef MQSIG_SYMMETRIC_KEYSTREAM_H
#define MQSIG_SYMMETRIC_KEYSTREAM_H

#include <stddef.h>
#include <stdint.h>

#include "symmetric/primitives.h"

/* Flat. The owner of a secret one wipes it. */
typedef struct {
  mqsig_aes_key key;
  mqsig_counter first;
  mqsig_aes_function *aes;
} mqsig_keystream;

/* UOV's expansion of a public seed: AES-128 from counter 0. Constant time is not promised. */
void mqsig_keystream_start_vartime(mqsig_keystream *stream, const mqsig_primitives *primitives,
                                   const uint8_t key[16]);

/* out = len bytes of the stream from `offset` on. Threads may share a stream. Each call expands the
 * key, so read some kilobytes at a time, and whole blocks where there is a choice. */
void mqsig_keystream_read(const mqsig_keystream *stream, uint8_t *out, size_t offset, size_t len);

#endif
