/* CTR_DRBG of NIST SP 800-90A with AES-256, no derivation function and no reseeding: the generator
 * of Rainbow and MQ-Sign. Each draw ends by changing the key, so two never equal a longer one. */
#ifndef MQSIG_SYMMETRIC_DRBG_H
#define MQSIG_SYMMETRIC_DRBG_H

#include <stddef.h>
#include <stdint.h>

#include "symmetric/keystream.h"

enum { MQSIG_DRBG_SEED = 48 };

/* Flat: a copy makes the same draws. The owner wipes it. */
typedef struct {
  mqsig_keystream next; /* starts with the next draw, at the standard's V + 1 */
} mqsig_drbg;

void mqsig_drbg_start(mqsig_drbg *drbg, const mqsig_primitives *primitives,
                      const uint8_t seed[MQSIG_DRBG_SEED]);

void mqsig_drbg_draw(mqsig_drbg *drbg, uint8_t *out, size_t len);

/* The bytes of the next draw, without moving on: cheaper, for a draw that is usually the last. */
static inline void mqsig_drbg_peek(const mqsig_drbg *drbg, uint8_t *out, size_t len) {
  mqsig_keystream_read(&drbg->next, out, 0, len);
}

/* Moves on as a draw of len bytes would, and leaves those bytes to be read from `stream`. */
void mqsig_drbg_reserve(mqsig_drbg *drbg, mqsig_keystream *stream, size_t len);

#endif
