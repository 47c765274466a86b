/* A linear change of variables in a quadratic map, in place: the work of all key generation. */
#ifndef MQSIG_ALGEBRA_SUBSTITUTION_H
#define MQSIG_ALGEBRA_SUBSTITUTION_H

#include "algebra/quadratic.h"
#include "support/job.h"

/* A map in two groups of variables, "head" and "tail". */
typedef struct {
  mqsig_cells head;  /* head x head, a triangle */
  mqsig_cells cross; /* head x tail */
  mqsig_cells tail;  /* tail x tail, a triangle; with no rows if it is not wanted */
} mqsig_split_map;

/* The map in a triangle, cut after `head` variables. */
mqsig_split_map mqsig_split_triangle(mqsig_cells triangle, size_t head);

/* Plans x_head -> x_head + R x_tail, which for each equation is
 *
 *   X = cross + head R,   tail += Up(R^T X),   cross = X + head^T R.
 *
 * R is a plain matrix, and is not read before the job reaches these stages. */
void mqsig_plan_shear(mqsig_job *job, mqsig_algebra algebra, mqsig_split_map map, const uint8_t *r);

/* The same for a map that is one triangle. It calls progress(context, count), in order, with counts
 * of leading cells that are final, which grow until the last has them all. One thread can thus hash
 * a key while others are still making it. */
void mqsig_plan_watched_shear(mqsig_job *job, mqsig_algebra algebra, mqsig_split_map map,
                              const uint8_t *r, mqsig_task *progress, void *context);

/* A shear for three groups, where the first `group0` variables of the head are group 0, the rest
 * are group 1, and the tail is group 2:
 *
 *   x0 -> x0 + R01 x1 + R02 x2,   x1 -> x1 + R12 x2. */
typedef struct {
  size_t group0;
  const uint8_t *r01, *r02, *r12;
} mqsig_substitution;

void mqsig_plan_substitution(mqsig_job *job, mqsig_algebra algebra, mqsig_split_map map,
                             mqsig_substitution by);

#endif
