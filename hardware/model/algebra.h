/* The library's kernels, bound to the paper's field. Not safe to call from two threads. */
#ifndef MQSIG_HARDWARE_ALGEBRA_H
#define MQSIG_HARDWARE_ALGEBRA_H

#include "algebra/linear.h"
#include "model.h"

mqsig_algebra model_algebra(void);

/* out[r] += sum of factors[r][i] * in[i], where out and in are MODEL_EXTENDED vectors of len bytes
 * and factors is a square of that size. */
void model_transform(void *out, const void *in, const void *factors, size_t len);

void model_evaluate_vartime(uint8_t out[MODEL_EQUATIONS], const model_public_key *key,
                            const uint8_t x[MODEL_EXTENDED]);

/* The variables before a layer's oil are its vinegar. Layers count from 0 here. */
static inline size_t model_vinegars(size_t layer) {
  return layer == 0 ? MODEL_VINEGARS_1 : MODEL_VINEGARS_2;
}

#endif
