/* AES (FIPS 197) on four blocks at once, bitsliced over 64-bit words. Bit 16r + 4c + n of a plane
 * belongs to row r and column c of block n. */
#include "support/secret.h"
#include "symmetric/blocks.h"
#include "symmetric/words.h"

typedef uint64_t plane;
#include "symmetric/aes_circuit.h"

enum { BATCH = 4, BATCH_BYTES = BATCH * MQSIG_AES_BLOCK };

static const plane FIRST_COLUMN = 0x000f000f000f000f;

/* Interleaves the two halves of a word byte by byte, or takes them apart again. */
static inline plane exchange(plane word, unsigned distance, plane mask) {
  plane difference = (word >> distance ^ word) & mask;
  return word ^ difference ^ difference << distance;
}

static inline plane interleave(plane word) {
  return exchange(exchange(word, 16, 0x00000000ffff0000), 8, 0x0000ff000000ff00);
}

static inline plane deinterleave(plane word) {
  return exchange(exchange(word, 8, 0x0000ff000000ff00), 16, 0x00000000ffff0000);
}

static void slice(plane s[8], const uint8_t *blocks, size_t stride) {
  for (size_t n = 0; n < BATCH; n++) {
    plane even = load_little64(blocks + n * stride), odd = load_little64(blocks + n * stride + 8);
    EXCHANGE_BITS(even, odd, 32, 0xffffffff);
    s[n] = interleave(even);
    s[n + BATCH] = interleave(odd);
  }
  transpose_planes(s);
}

static void unslice(uint8_t *blocks, plane s[8], size_t count) {
  transpose_planes(s);
  for (size_t n = 0; n < count; n++) {
    plane front = deinterleave(s[n]), back = deinterleave(s[n + BATCH]);
    EXCHANGE_BITS(front, back, 32, 0xffffffff);
    store_little64(blocks + n * MQSIG_AES_BLOCK, front);
    store_little64(blocks + n * MQSIG_AES_BLOCK + 8, back);
  }
}

static void substitute(plane s[8]) {
  substitute_planes(s);
}

static inline plane shift_rows(plane p) {
  p = exchange(p, 8, 0x00ff00ff00000000); /* rows 2 and 3 by two columns, then 1 and 3 by one */
  return (p & 0x0000ffff0000ffff) | (p >> 4 & 0x0fff00000fff0000) | (p << 12 & 0xf0000000f0000000);
}

static inline plane turn_plane(plane p, unsigned rows) {
  return rotate_right64(p, 16 * rows);
}

/* All ones if bit b of a public byte is set. */
static inline plane bit_plane(unsigned byte, unsigned b) {
  return 0 - (plane)(byte >> b & 1);
}

/* KeyExpansion, on planes. All keys but the first then take in the S-box's constant. */
static void expand_key(plane keys[][8], const mqsig_aes_key *key) {
  size_t given = key->rounds == MQSIG_AES256_ROUNDS ? 2 : 1;
  unsigned rcon = 1;
  for (size_t i = 0; i < given; i++) {
    slice(keys[i], key->bytes + i * MQSIG_AES_BLOCK, 0);
  }
  for (size_t i = given; i <= key->rounds; i++) {
    memcpy(keys[i], keys[i - 1], sizeof keys[i]);
    substitute(keys[i]);
    for (unsigned b = 0; b < 8; b++) {
      plane word = (keys[i][b] ^ bit_plane(SBOX_CONSTANT, b)) >> 12 & FIRST_COLUMN;
      if (i % given == 0) {
        word = rotate_right64(word, 16) ^ (bit_plane(rcon, b) & 15);
      }
      word ^= keys[i - given][b];
      word ^= word << 4 & 0xfff0fff0fff0fff0;
      keys[i][b] = word ^ (word << 8 & 0xff00ff00ff00ff00);
    }
    if (i % given == 0) {
      rcon = rcon << 1 ^ (rcon >> 7) * 0x11b;
    }
  }
  for (size_t i = 1; i <= key->rounds; i++) {
    for (unsigned b = 0; b < 8; b++) {
      keys[i][b] ^= bit_plane(SBOX_CONSTANT, b);
    }
  }
}

void mqsig_portable_aes(uint8_t *out, size_t blocks, const mqsig_aes_key *key,
                        const mqsig_counter *first) {
  struct {
    plane keys[MQSIG_AES256_ROUNDS + 1][8], state[8];
    uint8_t counters[BATCH_BYTES];
  } local;
  plane *s = local.state;
  expand_key(local.keys, key);
  for (size_t done = 0; done < blocks; done += BATCH) {
    for (size_t n = 0; n < BATCH; n++) {
      mqsig_counter counter = counter_add(*first, mqsig_opaque(done + n));
      store_big64(local.counters + n * MQSIG_AES_BLOCK, counter.high);
      store_big64(local.counters + n * MQSIG_AES_BLOCK + 8, counter.low);
    }
    slice(s, local.counters, MQSIG_AES_BLOCK);
    add_planes(s, local.keys[0]);
    for (size_t round = 1; round <= key->rounds; round++) {
      substitute(s);
      UNROLLED for (size_t b = 0; b < 8; b++) {
        s[b] = shift_rows(s[b]);
      }
      if (round < key->rounds) {
        mix_planes(s);
      }
      add_planes(s, local.keys[round]);
    }
    unslice(out + done * MQSIG_AES_BLOCK, s, blocks - done < BATCH ? blocks - done : BATCH);
  }
  mqsig_wipe(&local, sizeof local);
}
