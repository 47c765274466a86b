/* Rainbow's sizes, signing and verification. */
#include "schemes/rainbow.h"

#include "schemes/derive.h"
#include "support/bytes.h"
#include "support/memory.h"

enum { SALT = 16, MAX_DRAWS = 127 };

const rainbow_block mqsig_rainbow_blocks[RAINBOW_BLOCKS] = {
    {1, 0, 0}, {1, 0, 1}, {2, 0, 0}, {2, 0, 1}, {2, 0, 2}, {2, 1, 1},
    {2, 1, 2}, {1, 0, 2}, {1, 1, 1}, {1, 1, 2}, {1, 2, 2}, {2, 2, 2}};

void mqsig_rainbow_shape(rainbow_shape *s, const mqsig_scheme *scheme) {
  const size_t counts[3] = {scheme->vinegar, scheme->oil, scheme->second_oil};
  for (size_t group = 0; group < 3; group++) {
    s->count[group] = counts[group];
    s->len[group] = mqsig_len(scheme, counts[group]);
  }
  s->n = mqsig_variables(scheme);
  s->cell = s->len[1] + s->len[2];
  s->s12 = MQSIG_SEED;
  s->t01 = s->s12 + s->len[1] * counts[2];
  s->u02 = s->t01 + s->len[0] * counts[1];
  s->t12 = s->u02 + s->len[0] * counts[2];
  s->f = s->t12 + s->len[1] * counts[2];
  s->block[0] = 0;
  for (size_t k = 0; k < RAINBOW_BLOCKS; k++) {
    rainbow_block block = mqsig_rainbow_blocks[k];
    size_t rows = counts[block.row_group];
    size_t cells = block.row_group == block.column_group ? mqsig_triangle_count(rows)
                                                         : rows * counts[block.column_group];
    s->block[k + 1] = s->block[k] + cells * s->len[block.layer];
  }
}

static mqsig_sizes sizes(const mqsig_scheme *scheme) {
  rainbow_shape s;
  mqsig_rainbow_shape(&s, scheme);
  size_t free_len = s.block[RAINBOW_FREE_BLOCKS], all_len = s.block[RAINBOW_BLOCKS];
  bool has_public_seed = scheme->form & MQSIG_SHORT_PUBLIC;
  size_t seed = has_public_seed ? 2 * MQSIG_SEED : MQSIG_SEED;
  return (mqsig_sizes){.seed = seed,
                       .public_key = has_public_seed ? MQSIG_SEED + all_len - free_len : all_len,
                       .secret_key = scheme->form & MQSIG_SHORT_SECRET ? seed : s.f + free_len,
                       .signature = s.len[0] + s.cell + SALT,
                       .signing_key = s.f + free_len,
                       .verifying_key = all_len};
}

typedef struct {
  mqsig_core core;
  rainbow_shape shape;
  const uint8_t *key;
  uint8_t digest[MQSIG_HASH_MAX];
  uint8_t *x; /* x0 || x1 || x2 || salt, which becomes the signature */
  uint8_t *matrix, *scratch;
  mqsig_multiplier *factors; /* of x0 and x1 */
  mqsig_drbg *generator;
} signing;

static void lay_out(signing *w, mqsig_arena *arena) {
  const rainbow_shape *s = &w->shape;
  size_t oil = mqsig_larger(s->count[1], s->count[2]), len = mqsig_larger(s->len[1], s->len[2]);
  w->x = mqsig_arena_take(arena, s->len[0] + s->cell + SALT);
  w->matrix = mqsig_arena_take(arena, oil * len);
  w->factors = mqsig_arena_take(arena, (s->count[0] + s->count[1]) * sizeof *w->factors);
  w->generator = mqsig_arena_take(arena, sizeof *w->generator);
  w->scratch =
      mqsig_arena_take(arena, mqsig_larger(s->count[0] * len, mqsig_solve_scratch(oil, 1)));
}

static const uint8_t *central(const signing *w, size_t block) {
  return w->key + w->shape.f + w->shape.block[block];
}

/* Turns y1 into x1, by solving (x0^T F1.01) x1 = y1 + F1.00(x0, x0). */
static bool solve_first_layer(const signing *w, uint8_t *y1) {
  mqsig_algebra algebra = mqsig_algebra_of(w->core);
  size_t v = w->shape.count[0], o1 = w->shape.count[1], len = w->shape.len[1];
  mqsig_add_quadratic(algebra, y1, central(w, BLOCK_1_00), len, w->factors, v, w->scratch);
  memset(w->matrix, 0, o1 * len);
  mqsig_combine(algebra, w->matrix, central(w, BLOCK_1_01), o1 * len, w->factors, v);
  return mqsig_solve(algebra, &(mqsig_system){w->matrix, len, y1, o1, 1, 0}, w->scratch);
}

/* Turns y2 into x2 in the same way, with both x0 and x1 as vinegar. */
static bool solve_second_layer(const signing *w, uint8_t *y2) {
  mqsig_algebra algebra = mqsig_algebra_of(w->core);
  size_t v = w->shape.count[0], o1 = w->shape.count[1], o2 = w->shape.count[2];
  size_t len = w->shape.len[2];
  const mqsig_multiplier *x0 = w->factors, *x1 = w->factors + v;
  mqsig_add_quadratic(algebra, y2, central(w, BLOCK_2_00), len, x0, v, w->scratch);
  memset(w->matrix, 0, o1 * len);
  mqsig_combine(algebra, w->matrix, central(w, BLOCK_2_01), o1 * len, x0, v);
  mqsig_combine(algebra, y2, w->matrix, len, x1, o1);
  mqsig_add_quadratic(algebra, y2, central(w, BLOCK_2_11), len, x1, o1, w->scratch);

  memset(w->matrix, 0, o2 * len);
  mqsig_combine(algebra, w->matrix, central(w, BLOCK_2_02), o2 * len, x0, v);
  mqsig_combine(algebra, w->matrix, central(w, BLOCK_2_12), o2 * len, x1, o1);
  return mqsig_solve(algebra, &(mqsig_system){w->matrix, len, y2, o2, 1, 0}, w->scratch);
}

/* Finds x with F(x) = S z. The specification tests layer 1 before it draws a salt. Here one
 * elimination both tests and solves, so the salt is only looked at until it counts as drawn. */
static bool invert_central_map(const signing *w) {
  mqsig_algebra algebra = mqsig_algebra_of(w->core);
  const rainbow_shape *s = &w->shape;
  uint8_t *x0 = w->x, *x1 = x0 + s->len[0], *x2 = x1 + s->len[1], *salt = x2 + s->len[2];
  bool have_vinegar = false;
  for (unsigned draws = 0; draws < MAX_DRAWS; draws++) {
    if (!have_vinegar) {
      mqsig_drbg_draw(w->generator, x0, s->len[0]);
      mqsig_expand(algebra, w->factors, x0, s->count[0]);
    }
    mqsig_drbg_peek(w->generator, salt, SALT);
    mqsig_salted_target(w->core, x1, s->cell, w->digest, salt, SALT);
    mqsig_add_image(algebra, x1, s->len[1], w->key + s->s12, s->len[1], x2, s->count[2]);
    if (!solve_first_layer(w, x1)) {
      continue;
    }
    if (!have_vinegar && ++draws == MAX_DRAWS) { /* the vinegar and the salt were two draws */
      break;
    }
    have_vinegar = true;
    mqsig_expand(algebra, w->factors + s->count[0], x1, s->count[1]);
    if (solve_second_layer(w, x2)) {
      return true;
    }
    mqsig_drbg_draw(w->generator, salt, SALT);
  }
  return false;
}

/* x -> U x. */
static void apply_inverse_of_t(const signing *w) {
  mqsig_algebra algebra = mqsig_algebra_of(w->core);
  const rainbow_shape *s = &w->shape;
  uint8_t *x0 = w->x, *x1 = x0 + s->len[0], *x2 = x1 + s->len[1];
  mqsig_combine(algebra, x0, w->key + s->t01, s->len[0], w->factors + s->count[0], s->count[1]);
  mqsig_add_image(algebra, x0, s->len[0], w->key + s->u02, s->len[0], x2, s->count[2]);
  mqsig_add_image(algebra, x1, s->len[1], w->key + s->t12, s->len[1], x2, s->count[2]);
}

static mqsig_status sign(mqsig_core core, uint8_t *signature, const mqsig_absorbed *message,
                         const uint8_t *signing_key, mqsig_entropy entropy) {
  (void)entropy;
  signing w = {.core = core, .key = signing_key};
  mqsig_rainbow_shape(&w.shape, core.scheme);
  mqsig_arena arena = {0};
  lay_out(&w, &arena);
  if (!mqsig_arena_open(&arena)) {
    return MQSIG_OUT_OF_MEMORY;
  }
  lay_out(&w, &arena);

  mqsig_absorbed_digest(message, NULL, 0, w.digest, mqsig_digest_size(core));
  mqsig_signing_generator_start(core, w.generator, signing_key, w.digest, mqsig_digest_size(core));
  bool solved = invert_central_map(&w);
  if (solved) {
    apply_inverse_of_t(&w);
    mqsig_copy(signature, w.x, w.shape.len[0] + w.shape.cell + SALT);
  }
  mqsig_arena_close(&arena);
  return solved ? MQSIG_OK : MQSIG_INVALID_KEY;
}

static size_t public_map(const mqsig_scheme *scheme, mqsig_terms blocks[MQSIG_MAX_BLOCKS],
                         const uint8_t *key) {
  size_t cell = mqsig_len(scheme, mqsig_equations(scheme));
  blocks[0] = mqsig_triangle_terms(key, 0, mqsig_variables(scheme), cell);
  return 1;
}

static void target(mqsig_core core, uint8_t *out, const mqsig_absorbed *message,
                   const uint8_t *salt, const uint8_t *verifying_key) {
  (void)verifying_key;
  uint8_t digest[MQSIG_HASH_MAX];
  mqsig_absorbed_digest(message, NULL, 0, digest, mqsig_digest_size(core));
  mqsig_salted_target(core, out, mqsig_len(core.scheme, mqsig_equations(core.scheme)), digest, salt,
                      SALT);
}

const mqsig_family mqsig_rainbow = {sizes,
                                    mqsig_rainbow_plan_keygen,
                                    mqsig_rainbow_plan_rebuild,
                                    mqsig_rainbow_plan_verifying_key,
                                    sign,
                                    public_map,
                                    target};
