/* A quadratic map at a public point, with one XOR for each word of the map. */
#include "portable/plain.h"
#include "support/secret.h"

/* A longer cell takes several passes. The buckets then fill 24 KiB of the scratch, which leaves
 * room for a factor of each element. */
enum { WORD = 8, BUCKET = 96 };

typedef struct {
  const mqsig_kernels *kernels;
  const mqsig_field *field;
  const mqsig_evaluation *map;
  uint8_t *buckets;
  mqsig_multiplier *factors; /* of every element, in order */
  uint8_t *monomials;        /* the values along one row */
} evaluator;

static inline void add_bytes(uint8_t *restrict sum, const uint8_t *restrict bytes, size_t len) {
  size_t at = 0;
  for (; at + WORD <= len; at += WORD) {
    uint64_t word, other;
    memcpy(&word, sum + at, WORD);
    memcpy(&other, bytes + at, WORD);
    word = mqsig_opaque(word ^ other);
    memcpy(sum + at, &word, WORD);
  }
  for (; at < len; at++) {
    sum[at] = (uint8_t)mqsig_opaque(sum[at] ^ bytes[at]);
  }
}

/* Sorts bytes start to start + len of each cell of a block. */
static void fill_buckets(const evaluator *e, const mqsig_terms *block, size_t start, size_t len) {
  const uint8_t *x = e->map->x;
  uint8_t *buckets = e->buckets, *monomials = e->monomials;
  size_t cell_len = e->map->len;
  for (size_t i = 0; i < block->rows; i++) {
    size_t first = block->triangular ? i : 0;
    if (first >= block->columns) {
      break;
    }
    /* An element alone in its byte is a packed vector too, in either field. */
    size_t count = block->columns - first;
    memset(monomials, 0, count);
    e->kernels->combine(e->field, monomials, x + block->first_column + first, 0,
                        &e->factors[x[block->first_row + i]], 1, count);
    const uint8_t *row = block->cells + (mqsig_steps_offset(block->steps, i) + first * cell_len);
    for (size_t j = 0; j < count; j++) {
      add_bytes(buckets + (size_t)monomials[j] * BUCKET, row + j * cell_len + start, len);
    }
  }
}

void mqsig_plain_buckets_vartime(const mqsig_kernels *kernels, const mqsig_field *field,
                                 uint8_t *out, const mqsig_evaluation *map, uint8_t *scratch) {
  size_t elements = (size_t)1 << field->bits;
  uint8_t *factors = scratch + elements * BUCKET;
  evaluator e = {kernels,
                 field,
                 map,
                 scratch,
                 (mqsig_multiplier *)factors,
                 factors + elements * sizeof(mqsig_multiplier)};

  for (size_t i = 0; i < mqsig_field_bytes(field, elements); i++) {
    e.monomials[i] = (uint8_t)(field->bits == 8 ? i : 2 * i | (2 * i + 1) << 4);
  }
  kernels->expand(field, e.factors, e.monomials, elements);

  memset(out, 0, map->len);
  for (size_t start = 0; start < map->len; start += BUCKET) {
    size_t len = map->len - start < BUCKET ? map->len - start : BUCKET;
    memset(e.buckets, 0, elements * BUCKET);
    for (size_t b = 0; b < map->block_count; b++) {
      fill_buckets(&e, &map->blocks[b], start, len);
    }
    kernels->combine(field, out + start, e.buckets, BUCKET, e.factors, elements, len);
  }
}
