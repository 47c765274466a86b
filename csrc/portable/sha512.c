#include "symmetric/sha512.h"

void mqsig_portable_sha512(uint64_t state[8], const uint8_t *in, size_t blocks) {
  sha2_compress(state, in, blocks);
}
