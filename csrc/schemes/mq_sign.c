/* MQ-Sign's sizes, signing, offline and online signing, and verification. */
#include "schemes/mq_sign.h"

#include "schemes/derive.h"
#include "support/bytes.h"
#include "support/memory.h"

enum { ENTROPY = MQSIG_TOKEN_ENTROPY, MAX_ATTEMPTS = 127 };

void mqsig_mq_sign_shape(mq_sign_shape *s, const mqsig_scheme *scheme) {
  size_t v = s->v = scheme->vinegar, o = s->o = scheme->oil, n = s->n = v + o;
  unsigned form = s->form = scheme->form;
  s->version_2 = form & MQSIG_VERSION_2;
  s->affine = !s->version_2 && form & (MQSIG_SPARSE_VV | MQSIG_SPARSE_VO);
  s->salt_len = s->version_2 ? MQ_SIGN_SALT_2 : MQ_SIGN_SALT_1;
  s->ph_len = s->version_2 && !(form & MQSIG_LINEAR_FORMS_VV) ? MQ_SIGN_KEY_HASH : 0;
  size_t affine_room = s->version_2 ? 0 : 1;

  s->t_matrix = MQSIG_SEED;
  s->t_shift = s->t_matrix + v * o;
  s->vv = s->t_shift + affine_room * n;
  s->vo = s->vv + (form & MQSIG_SPARSE_VV         ? v * o
                   : form & MQSIG_LINEAR_FORMS_VV ? v * v
                                                  : mqsig_triangle_count(v) * o);
  s->linear = s->vo + (form & MQSIG_SPARSE_VO ? v * o : v * o * o);
  s->constant = s->linear + affine_room * n * o;
  s->secret_ph = s->constant + affine_room * o;
  s->secret_end = s->secret_ph + s->ph_len;

  s->public_linear = mqsig_triangle_count(n) * o;
  s->public_ph = s->public_linear + affine_room * (n + 1) * o;
  s->public_end = s->public_ph + s->ph_len;
}

/* The half of a signature that needs no message: x_V || u || salt. A token is that, and then the
 * blocks of R^-1. The other half turns it, in place, into the signature z_V || z_O || salt. */
static size_t draft_len(const mq_sign_shape *s) {
  return s->n + s->salt_len;
}

static size_t token_len(const mq_sign_shape *s) {
  return draft_len(s) + s->o * s->o;
}

static mqsig_sizes sizes(const mqsig_scheme *scheme) {
  mq_sign_shape s;
  mqsig_mq_sign_shape(&s, scheme);
  return (mqsig_sizes){.seed = MQSIG_SEED,
                       .entropy = s.version_2 ? ENTROPY : 0,
                       .public_key = s.public_end + 1,
                       .secret_key = s.secret_end + 1,
                       .signature = draft_len(&s),
                       .signing_key = s.secret_end + 1,
                       .verifying_key = s.public_end + 1,
                       .token = token_len(&s)};
}

/* Round 1 hashes H(message) || salt, and version 2 hashes message || salt || ph. */
static void hash_target(mqsig_core core, const mq_sign_shape *s, uint8_t *y,
                        const mqsig_absorbed *message, const uint8_t *salt, const uint8_t *ph) {
  uint8_t digest[MQSIG_HASH_MAX];
  if (s->version_2) {
    uint8_t suffix[MQ_SIGN_SALT_2 + MQ_SIGN_KEY_HASH];
    memcpy(suffix, salt, MQ_SIGN_SALT_2);
    mqsig_copy(suffix + MQ_SIGN_SALT_2, ph, s->ph_len);
    mqsig_absorbed_digest(message, suffix, MQ_SIGN_SALT_2 + s->ph_len, digest, sizeof digest);
    mqsig_stretch(core, y, s->o, digest);
  } else {
    mqsig_absorbed_digest(message, NULL, 0, digest, sizeof digest);
    mqsig_salted_target(core, y, s->o, digest, salt, s->salt_len);
  }
}

typedef struct {
  mqsig_core core;
  mq_sign_shape shape;
  const uint8_t *key;
  mqsig_arena arena;
  uint8_t *y;
  mqsig_multiplier *factors;
  /* Online signing needs none of the rest. */
  uint8_t *e, *draft, *r, *scratch;
  mqsig_drbg *generator;
} signing;

static void lay_out(signing *w, bool online) {
  const mq_sign_shape *s = &w->shape;
  w->y = mqsig_arena_take(&w->arena, s->o);
  w->factors = mqsig_arena_take(&w->arena, (online ? s->o : s->v) * sizeof *w->factors);
  if (!online) {
    size_t solver = mqsig_larger(mqsig_solve_scratch(s->o, 1), mqsig_block_invert_scratch(s->o));
    w->e = mqsig_arena_take(&w->arena, MQSIG_HASH_MAX);
    w->draft = mqsig_arena_take(&w->arena, draft_len(s));
    w->r = mqsig_arena_take(&w->arena, s->o * s->o);
    w->generator = mqsig_arena_take(&w->arena, sizeof *w->generator);
    w->scratch =
        mqsig_arena_take(&w->arena, mqsig_larger(solver, mqsig_mq_sign_linearize_scratch(s)));
  }
}

static bool begin(signing *w, mqsig_core core, const uint8_t *key, bool online) {
  w->core = core;
  w->key = key;
  w->arena = (mqsig_arena){0};
  mqsig_mq_sign_shape(&w->shape, core.scheme);
  lay_out(w, online);
  if (!mqsig_arena_open(&w->arena)) {
    return false;
  }
  lay_out(w, online);
  return true;
}

/* e = H(seed || random || unique). Two messages under one e give the key away, so e does not rest
 * on the random source alone. `unique` may be where e goes. */
static void hedge(const signing *w, mqsig_entropy entropy, const uint8_t *unique, size_t len) {
  if (entropy.exact) {
    memcpy(w->e, entropy.bytes, ENTROPY);
    return;
  }
  mqsig_hash hash;
  mqsig_hash_start(&hash, w->core.backend->primitives, w->core.scheme->hash);
  mqsig_hash_update(&hash, w->key, MQSIG_SEED);
  mqsig_hash_update(&hash, entropy.bytes, ENTROPY);
  mqsig_hash_update(&hash, unique, len);
  mqsig_hash_finish(&hash, w->e, ENTROPY);
}

/* Gets the salt and the generator from e. In round 1, e is a message's digest or a token's entropy,
 * and their lengths keep the two apart. */
static void start_draft(const signing *w, uint8_t *draft, size_t e_len) {
  const mq_sign_shape *s = &w->shape;
  uint8_t *salt = draft + s->n;
  if (s->version_2) {
    mqsig_digest(w->core, salt, s->salt_len, w->e, e_len, NULL, 0);
    mqsig_signing_generator_start(w->core, w->generator, w->key, salt, s->salt_len);
  } else {
    mqsig_signing_generator_start(w->core, w->generator, w->key, w->e, e_len);
    mqsig_drbg_draw(w->generator, salt, s->salt_len);
  }
}

/* Draws x_V, and forms u and R. The generator moves past a draw only if another one follows. */
static void attempt(const signing *w, uint8_t *draft, unsigned failures) {
  const mq_sign_shape *s = &w->shape;
  mqsig_algebra algebra = mqsig_algebra_of(w->core);
  if (failures > 0) {
    mqsig_drbg_draw(w->generator, draft, s->v);
  }
  mqsig_drbg_peek(w->generator, draft, s->v);
  mqsig_expand(algebra, w->factors, draft, s->v);
  mqsig_mq_sign_linearize(algebra, s, w->key, w->factors, w->r, draft + s->v, w->scratch);
}

/* With x_O in the place of u: z_O = x_O + t_O, and then z_V = x_V + t_V + T z_O. */
static void finish_draft(const signing *w, uint8_t *signature, uint8_t *draft) {
  const mq_sign_shape *s = &w->shape;
  mqsig_algebra algebra = mqsig_algebra_of(w->core);
  if (s->affine) {
    mqsig_add(draft, w->key + s->t_shift, s->n);
  }
  mqsig_expand(algebra, w->factors, draft + s->v, s->o);
  mqsig_combine(algebra, draft, w->key + s->t_matrix, s->v, w->factors, s->o);
  mqsig_copy(signature, draft, draft_len(s));
}

/* For one right-hand side, elimination is faster than block inversion. Told to insist on an
 * invertible leading block, it drops the same attempts, and so gives the same bytes. */
static mqsig_status sign(mqsig_core core, uint8_t *signature, const mqsig_absorbed *message,
                         const uint8_t *signing_key, mqsig_entropy entropy) {
  signing w;
  if (!begin(&w, core, signing_key, false)) {
    return MQSIG_OUT_OF_MEMORY;
  }
  const mq_sign_shape *s = &w.shape;
  mqsig_absorbed_digest(message, NULL, 0, w.e, MQSIG_HASH_MAX);
  if (s->version_2) {
    hedge(&w, entropy, w.e, MQSIG_HASH_MAX);
  }
  start_draft(&w, w.draft, s->version_2 ? ENTROPY : MQSIG_HASH_MAX);
  hash_target(core, s, w.y, message, w.draft + s->n, signing_key + s->secret_ph);

  mqsig_system system = {w.r, s->o, w.draft + s->v, s->o, 1, s->o / 2};
  bool solved = false;
  for (unsigned attempts = 0; attempts < MAX_ATTEMPTS && !solved; attempts++) {
    attempt(&w, w.draft, attempts);
    mqsig_add(w.draft + s->v, w.y, s->o);
    solved = mqsig_solve(mqsig_algebra_of(core), &system, w.scratch);
  }
  if (solved) {
    finish_draft(&w, signature, w.draft);
  }
  mqsig_arena_close(&w.arena);
  return solved ? MQSIG_OK : MQSIG_INVALID_KEY;
}

mqsig_status mqsig_core_make_token(mqsig_core core, uint8_t *token, const uint8_t *signing_key,
                                   mqsig_entropy entropy, uint64_t counter) {
  if (core.scheme->family != &mqsig_mq_sign) {
    return MQSIG_UNSUPPORTED;
  }
  signing w;
  if (!begin(&w, core, signing_key, false)) {
    return MQSIG_OUT_OF_MEMORY;
  }
  uint8_t unique[sizeof counter];
  for (size_t i = 0; i < sizeof unique; i++) {
    unique[i] = (uint8_t)(counter >> (8 * i));
  }
  hedge(&w, entropy, unique, sizeof unique);
  start_draft(&w, token, ENTROPY);

  bool solved = false;
  for (unsigned attempts = 0; attempts < MAX_ATTEMPTS && !solved; attempts++) {
    attempt(&w, token, attempts);
    solved = mqsig_block_invert(mqsig_algebra_of(core), token + draft_len(&w.shape), w.r, w.shape.o,
                                w.scratch);
  }
  if (!solved) {
    mqsig_wipe(token, token_len(&w.shape));
  }
  mqsig_arena_close(&w.arena);
  return solved ? MQSIG_OK : MQSIG_INVALID_KEY;
}

mqsig_status mqsig_core_sign_with_token(mqsig_core core, uint8_t *signature,
                                        const mqsig_absorbed *message, const uint8_t *signing_key,
                                        uint8_t *token) {
  if (core.scheme->family != &mqsig_mq_sign) {
    return MQSIG_UNSUPPORTED;
  }
  signing w;
  const mq_sign_shape *s = &w.shape;
  bool begun = begin(&w, core, signing_key, true);
  if (begun) {
    hash_target(core, s, w.y, message, token + s->n, signing_key + s->secret_ph);
    mqsig_add(w.y, token + s->v, s->o);
    mqsig_block_solve(mqsig_algebra_of(core), token + s->v, token + draft_len(s), s->o, w.y,
                      w.factors);
    finish_draft(&w, signature, token);
    mqsig_arena_close(&w.arena);
  }
  mqsig_wipe(token, token_len(s));
  return begun ? MQSIG_OK : MQSIG_OUT_OF_MEMORY;
}

/* Round 1 has PL || PC as one more row, that of the constant variable. */
static size_t public_map(const mqsig_scheme *scheme, mqsig_terms blocks[MQSIG_MAX_BLOCKS],
                         const uint8_t *key) {
  mq_sign_shape s;
  mqsig_mq_sign_shape(&s, scheme);
  blocks[0] = mqsig_triangle_terms(key, 0, s.n, s.o);
  blocks[1] = (mqsig_terms){key + s.public_linear, {0, 0}, s.n, 1, 0, s.n + 1, false};
  return s.version_2 ? 1 : 2;
}

static void target(mqsig_core core, uint8_t *out, const mqsig_absorbed *message,
                   const uint8_t *salt, const uint8_t *verifying_key) {
  mq_sign_shape s;
  mqsig_mq_sign_shape(&s, core.scheme);
  hash_target(core, &s, out, message, salt, verifying_key + s.public_ph);
}

const mqsig_family mqsig_mq_sign = {sizes,
                                    mqsig_mq_sign_plan_keygen,
                                    mqsig_mq_sign_plan_rebuild,
                                    mqsig_mq_sign_plan_verifying_key,
                                    sign,
                                    public_map,
                                    target};
