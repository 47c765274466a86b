#include "symmetric/keccak.h"

void mqsig_portable_keccak(uint64_t state[25]) {
  keccak_permute(state);
}
