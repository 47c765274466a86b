#include "key_tag.h"

#include <wasm_simd128.h>

#include "support/secret.h"

enum { STEP = 32 };

/* The NH checksum of UMAC: the sum of (a + pad)(b + pad') over pairs of 32-bit words. */
static uint64_t checksum(const uint8_t *bytes, const uint8_t *pad, size_t len) {
  v128_t low = wasm_u64x2_const_splat(0), high = low;
  for (size_t at = 0; at < len; at += STEP) {
    v128_t a = wasm_i32x4_add(wasm_v128_load(bytes + at), wasm_v128_load(pad + at));
    v128_t b = wasm_i32x4_add(wasm_v128_load(bytes + at + 16), wasm_v128_load(pad + at + 16));
    low = wasm_i64x2_add(low, wasm_u64x2_extmul_low_u32x4(a, b));
    high = wasm_i64x2_add(high, wasm_u64x2_extmul_high_u32x4(a, b));
  }
  v128_t sum = wasm_i64x2_add(low, high);
  return wasm_u64x2_extract_lane(sum, 0) + wasm_u64x2_extract_lane(sum, 1);
}

void mqsig_key_tag(mqsig_core core, uint8_t tag[MQSIG_KEY_TAG], const uint8_t *secret_key,
                   const uint8_t pad[MQSIG_KEY_TAG_PAD]) {
  size_t len = mqsig_sizes_of(core.scheme).secret_key, whole = len / STEP * STEP;
  mqsig_hash hash;
  mqsig_hash_start(&hash, core.backend->primitives, MQSIG_SHAKE256);
  mqsig_hash_update(&hash, (const uint8_t *)core.scheme->id, strlen(core.scheme->id) + 1);
  /* The seed goes in whole, so that a tag never has fewer unknown bits behind it than the key. */
  mqsig_hash_update(&hash, secret_key, STEP);
  uint64_t sum = 0;
  for (size_t at = STEP; at < whole; at += MQSIG_KEY_TAG_PAD) {
    sum = checksum(secret_key + at, pad,
                   whole - at < MQSIG_KEY_TAG_PAD ? whole - at : MQSIG_KEY_TAG_PAD);
    mqsig_hash_update(&hash, (const uint8_t *)&sum, sizeof sum);
  }
  mqsig_wipe(&sum, sizeof sum);
  mqsig_hash_update(&hash, secret_key + whole, len - whole);
  mqsig_hash_finish(&hash, tag, MQSIG_KEY_TAG);
}
