#include "symmetric/blocks.h"

const mqsig_primitives mqsig_portable_primitives = {"portable", mqsig_portable_aes,
                                                    mqsig_portable_sha256, mqsig_portable_sha512,
                                                    mqsig_portable_keccak};

const mqsig_primitives *mqsig_primitives_at(size_t index) {
  return index == 0 ? &mqsig_portable_primitives : NULL;
}
