/* UOV, as submitted to round 2 of NIST's call for additional signatures. */
#include "algebra/paired.h"
#include "algebra/substitution.h"
#include "schemes/derive.h"
#include "schemes/family.h"
#include "schemes/stages.h"
#include "support/bytes.h"
#include "support/memory.h"

enum { PUBLIC_SEED = 16, SALT = 16, MAX_ATTEMPTS = 256 };

/* Dimensions and lengths. The long public key is P1 || P2 || P3, and the long secret key is
 * seed || O || P1 || S, where S has the shape of P2. */
typedef struct {
  size_t v, m;
  size_t vinegar, cell; /* bytes in v elements, and in m */
  size_t o, p1, p2, p3;
} shape;

static shape shape_of(const mqsig_scheme *scheme) {
  size_t v = scheme->vinegar, m = scheme->oil;
  shape s = {.v = v, .m = m, .vinegar = mqsig_len(scheme, v), .cell = mqsig_len(scheme, m)};
  s.o = m * s.vinegar;
  s.p1 = mqsig_triangle_count(v) * s.cell;
  s.p2 = v * m * s.cell;
  s.p3 = mqsig_triangle_count(m) * s.cell;
  return s;
}

static mqsig_sizes sizes(const mqsig_scheme *scheme) {
  shape s = shape_of(scheme);
  size_t long_secret = MQSIG_SEED + s.o + s.p1 + s.p2, long_public = s.p1 + s.p2 + s.p3;
  return (mqsig_sizes){.seed = MQSIG_SEED,
                       .entropy = SALT,
                       .public_key =
                           scheme->form & MQSIG_SHORT_PUBLIC ? PUBLIC_SEED + s.p3 : long_public,
                       .secret_key = scheme->form & MQSIG_SHORT_SECRET ? MQSIG_SEED : long_secret,
                       .signature = s.vinegar + s.cell + SALT,
                       .signing_key = long_secret,
                       .verifying_key = long_public};
}

/* P1 || P2 is one AES stream. */
static void plan_p1_p2(mqsig_job *job, mqsig_core core, uint8_t *out, const uint8_t *public_seed) {
  shape s = shape_of(core.scheme);
  mqsig_keystream stream;
  mqsig_keystream_start_vartime(&stream, core.backend->primitives, public_seed);
  mqsig_plan_stream(job, out, &stream, s.p1 + s.p2);
}

static size_t plan_rebuild(mqsig_job *job, mqsig_core core, uint8_t *public_key,
                           uint8_t *signing_key, const uint8_t *seed) {
  shape s = shape_of(core.scheme);
  uint8_t *o = signing_key + MQSIG_SEED, *p1 = o + s.o, *p2 = p1 + s.p1;

  /* The public seed and O are one output of H, so the former lands where the secret seed goes. */
  uint8_t public_seed[PUBLIC_SEED];
  mqsig_digest(core, o - PUBLIC_SEED, PUBLIC_SEED + s.o, seed, MQSIG_SEED, NULL, 0);
  memcpy(public_seed, o - PUBLIC_SEED, PUBLIC_SEED);
  memcpy(signing_key, seed, MQSIG_SEED);
  mqsig_reveal(public_seed, PUBLIC_SEED); /* it is the front of the short public key */
  plan_p1_p2(job, core, p1, public_seed);

  mqsig_split_map map = {.head = mqsig_triangle(p1, s.v, s.cell),
                         .cross = mqsig_rectangle(p2, s.v, s.m, s.cell)};
  if (public_key) {
    bool is_short = core.scheme->form & MQSIG_SHORT_PUBLIC;
    if (is_short) {
      memcpy(public_key, public_seed, PUBLIC_SEED);
    } else {
      mqsig_plan_copy(job, public_key, p1, s.p1 + s.p2);
    }
    map.tail = mqsig_triangle(public_key + (is_short ? PUBLIC_SEED : s.p1 + s.p2), s.m, s.cell);
    mqsig_plan_zero(job, map.tail.first, s.p3);
  }
  /* This turns P2 into S = (P1 + P1^T) O + P2, and gives P3 = Up(O^T (P1 O + P2)). */
  mqsig_plan_shear(job, mqsig_algebra_of(core), map, o);
  return sizes(core.scheme).signing_key;
}

static void plan_keygen(mqsig_job *job, mqsig_core core, uint8_t *public_key, uint8_t *secret_key,
                        const uint8_t *seed) {
  uint8_t *signing_key = secret_key;
  if (core.scheme->form & MQSIG_SHORT_SECRET) {
    memcpy(secret_key, seed, MQSIG_SEED);
    signing_key = mqsig_job_allocate(job, sizes(core.scheme).signing_key);
  }
  if (signing_key) {
    plan_rebuild(job, core, public_key, signing_key, seed);
  }
}

static void plan_verifying_key(mqsig_job *job, mqsig_core core, uint8_t *verifying_key,
                               const uint8_t *public_key) {
  shape s = shape_of(core.scheme);
  if (core.scheme->form & MQSIG_SHORT_PUBLIC) {
    plan_p1_p2(job, core, verifying_key, public_key);
    mqsig_plan_copy(job, verifying_key + s.p1 + s.p2, public_key + PUBLIC_SEED, s.p3);
  } else {
    mqsig_plan_copy(job, verifying_key, public_key, s.p1 + s.p2 + s.p3);
  }
}

static void target(mqsig_core core, uint8_t *out, const mqsig_absorbed *message,
                   const uint8_t *salt, const uint8_t *verifying_key) {
  (void)verifying_key;
  mqsig_absorbed_digest(message, salt, SALT, out, mqsig_len(core.scheme, core.scheme->oil));
}

/* The vinegar's rows of the secret key: P1, with S to its right. */
static mqsig_trapezium rows_of(const shape *s) {
  return (mqsig_trapezium){s->v, s->v + s->m};
}

/* The paired key is the long secret key with those rows in their paired form. */
size_t mqsig_paired_key_len(const mqsig_scheme *scheme) {
  shape s = shape_of(scheme);
  bool possible = scheme->family == &mqsig_uov && mqsig_can_pair(scheme->field, s.cell);
  return possible ? MQSIG_SEED + s.o + mqsig_paired_len(rows_of(&s)) : 0;
}

mqsig_status mqsig_core_pair_key(mqsig_core core, uint8_t *paired_key, const uint8_t *signing_key) {
  shape s = shape_of(core.scheme);
  uint8_t *scratch = mqsig_allocate(mqsig_paired_scratch(rows_of(&s)));
  if (!scratch) {
    return MQSIG_OUT_OF_MEMORY;
  }
  size_t front = MQSIG_SEED + s.o;
  memcpy(paired_key, signing_key, front);
  mqsig_pair_rows(paired_key + front, signing_key + front, rows_of(&s), scratch);
  mqsig_release(scratch, 0); /* it holds only zeros */
  return MQSIG_OK;
}

typedef struct {
  uint8_t *u, *x, *scratch;
  uint8_t *sums, *matrix; /* v cells, and m more right after them */
  mqsig_multiplier *factors;
} workspace;

static void lay_out(workspace *w, mqsig_arena *arena, const shape *s, bool paired) {
  w->u = mqsig_arena_take(arena, s->vinegar);
  w->x = mqsig_arena_take(arena, s->cell);
  w->sums = mqsig_arena_take(arena, (s->v + s->m) * s->cell);
  w->matrix = w->sums ? w->sums + s->v * s->cell : NULL;
  w->factors = mqsig_arena_take(arena, s->v * sizeof *w->factors);
  w->scratch = mqsig_arena_take(arena, mqsig_larger(paired ? mqsig_paired_scratch(rows_of(s)) : 0,
                                                    mqsig_solve_scratch(s->m, 1)));
}

/* x += u^T P1 u, and matrix = u^T S. */
static void fix_vinegar(mqsig_algebra algebra, const workspace *w, const shape *s,
                        const uint8_t *rows, bool paired) {
  mqsig_expand(algebra, w->factors, w->u, s->v);
  if (paired) {
    mqsig_paired_product(w->sums, rows, rows_of(s), w->u, w->scratch);
    mqsig_combine(algebra, w->x, w->sums, s->cell, w->factors, s->v);
  } else {
    mqsig_add_quadratic(algebra, w->x, rows, s->cell, w->factors, s->v, w->sums);
    memset(w->matrix, 0, s->m * s->cell);
    mqsig_combine(algebra, w->matrix, rows + s->p1, s->m * s->cell, w->factors, s->v);
  }
}

/* u = H(message || salt || seed || counter). */
static void draw_vinegar(uint8_t *u, size_t len, const mqsig_absorbed *message, const uint8_t *salt,
                         const uint8_t *seed, uint8_t counter) {
  mqsig_hash hash = message->hash;
  mqsig_hash_update(&hash, salt, SALT);
  mqsig_hash_update(&hash, seed, MQSIG_SEED);
  mqsig_hash_update(&hash, &counter, 1);
  mqsig_hash_finish(&hash, u, len);
}

static mqsig_status sign_by(mqsig_core core, uint8_t *signature, const mqsig_absorbed *message,
                            const uint8_t *key, bool paired, const uint8_t *salt) {
  if (message->outside) {
    return MQSIG_UNSUPPORTED; /* the host would see the seed */
  }
  mqsig_algebra algebra = mqsig_algebra_of(core);
  shape s = shape_of(core.scheme);
  const uint8_t *o = key + MQSIG_SEED;

  workspace w;
  mqsig_arena arena = {0};
  lay_out(&w, &arena, &s, paired);
  if (!mqsig_arena_open(&arena)) {
    return MQSIG_OUT_OF_MEMORY;
  }
  lay_out(&w, &arena, &s, paired);

  bool solved = false;
  for (unsigned counter = 0; counter < MAX_ATTEMPTS && !solved; counter++) {
    draw_vinegar(w.u, s.vinegar, message, salt, key, (uint8_t)counter);

    /* With the vinegar fixed, what is left is linear: (u^T S) x = t + u^T P1 u. */
    target(core, w.x, message, salt, NULL);
    fix_vinegar(algebra, &w, &s, o + s.o, paired);
    solved = mqsig_solve(algebra, &(mqsig_system){w.matrix, s.cell, w.x, s.m, 1, 0}, w.scratch);
  }
  if (solved) {
    mqsig_add_image(algebra, w.u, s.vinegar, o, s.vinegar, w.x, s.m);
    mqsig_copy(signature, w.u, s.vinegar);
    mqsig_copy(signature + s.vinegar, w.x, s.cell);
    memcpy(signature + s.vinegar + s.cell, salt, SALT);
  }
  mqsig_arena_close(&arena);
  return solved ? MQSIG_OK : MQSIG_INVALID_KEY;
}

static mqsig_status sign(mqsig_core core, uint8_t *signature, const mqsig_absorbed *message,
                         const uint8_t *signing_key, mqsig_entropy entropy) {
  return sign_by(core, signature, message, signing_key, false, entropy.bytes);
}

mqsig_status mqsig_core_sign_paired(mqsig_core core, uint8_t *signature,
                                    const mqsig_absorbed *message, const uint8_t *paired_key,
                                    mqsig_entropy entropy) {
  return sign_by(core, signature, message, paired_key, true, entropy.bytes);
}

static size_t public_map(const mqsig_scheme *scheme, mqsig_terms blocks[MQSIG_MAX_BLOCKS],
                         const uint8_t *key) {
  shape s = shape_of(scheme);
  blocks[0] = mqsig_triangle_terms(key, 0, s.v, s.cell);
  blocks[1] = (mqsig_terms){key + s.p1, {s.m * s.cell, 0}, 0, s.v, s.v, s.m, false};
  blocks[2] = mqsig_triangle_terms(key + s.p1 + s.p2, s.v, s.m, s.cell);
  return 3;
}

const mqsig_family mqsig_uov = {sizes, plan_keygen, plan_rebuild, plan_verifying_key,
                                sign,  public_map,  target};
