#include "symmetric/blocks.h"
#include "symmetric/words.h"

typedef uint32_t word;
typedef lanes32 lanes;
enum { ROUNDS = 64 };
static const word *const round_constants = mqsig_sha256_constants;

/* FIPS 180-4, 4.1.2. */
static const unsigned big_sigma0[3] = {2, 13, 22}, big_sigma1[3] = {6, 11, 25};
static const unsigned small_sigma0[3] = {7, 18, 3}, small_sigma1[3] = {17, 19, 10};

#include "symmetric/sha2_rounds.h"

void mqsig_portable_sha256(uint32_t state[8], const uint8_t *in, size_t blocks) {
  sha2_compress(state, in, blocks);
}
