/* A message, as far as any scheme needs it: the means to compute H(message || suffix). */
#ifndef MQSIG_SCHEMES_MESSAGE_H
#define MQSIG_SCHEMES_MESSAGE_H

#include <stddef.h>
#include <stdint.h>

#include "symmetric/hash.h"

typedef void mqsig_outside_hash(const uint8_t *suffix, size_t suffix_len, uint8_t *out, size_t len);

/* Start `hash` with the scheme's kind and feed it the message. Or set `outside`, if the host has
 * hashed the message itself; it is never shown a secret. Signing and verifying change neither. */
typedef struct {
  mqsig_hash hash;
  mqsig_outside_hash *outside;
} mqsig_absorbed;

/* out = the first len bytes of H(message || suffix), for a suffix that is not secret. */
void mqsig_absorbed_digest(const mqsig_absorbed *message, const uint8_t *suffix, size_t suffix_len,
                           uint8_t *out, size_t len);

#endif
