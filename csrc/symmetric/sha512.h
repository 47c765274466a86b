/* sha2_compress for SHA-384 and SHA-512, to be compiled once per instruction set. */
#ifndef MQSIG_SYMMETRIC_SHA512_H
#define MQSIG_SYMMETRIC_SHA512_H

#include "symmetric/blocks.h"
#include "symmetric/words.h"

typedef uint64_t word;
typedef lanes64 lanes;
enum { ROUNDS = 80 };
static const word *const round_constants = mqsig_sha512_constants;

/* FIPS 180-4, 4.1.3. */
static const unsigned big_sigma0[3] = {28, 34, 39}, big_sigma1[3] = {14, 18, 41};
static const unsigned small_sigma0[3] = {1, 8, 7}, small_sigma1[3] = {19, 61, 6};

#include "symmetric/sha2_rounds.h"

#endif
