#include "schemes/message.h"

void mqsig_absorbed_digest(const mqsig_absorbed *message, const uint8_t *suffix, size_t suffix_len,
                           uint8_t *out, size_t len) {
  if (message->outside) {
    message->outside(suffix, suffix_len, out, len);
    return;
  }
  mqsig_hash hash = message->hash;
  mqsig_hash_update(&hash, suffix, suffix_len);
  mqsig_hash_finish(&hash, out, len);
}
