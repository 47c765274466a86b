#include <string.h>

#include "algebra.h"
#include "support/secret.h"

/* Finds the oil, still zero in x, at which a layer's equations take their target values. */
static unsigned solve_layer(uint8_t x[MODEL_EXTENDED], const model_quadratic_map *central,
                            const uint8_t target[MODEL_EQUATIONS], size_t layer) {
  const mqsig_algebra algebra = model_algebra();
  const size_t first_equation = layer * MODEL_OILS;
  const size_t first_oil = model_vinegars(layer);
  uint8_t cofactor[MODEL_EXTENDED][MODEL_OILS] = {0}; /* what x[j] is multiplied by */
  uint8_t side[MODEL_OILS];

  for (size_t j = 0; j < MODEL_EXTENDED; j++) {
    mqsig_add_image(algebra, cofactor[j], MODEL_OILS, &central->cell[0][j][first_equation],
                    sizeof central->cell[0], x, MODEL_EXTENDED);
  }
  memcpy(side, target + first_equation, sizeof side);
  mqsig_add_image(algebra, side, MODEL_OILS, (const uint8_t *)cofactor, MODEL_OILS, x,
                  MODEL_EXTENDED);

  /* The triangle stores oil * 1 the other way round from vinegar * oil. */
  for (size_t j = first_oil; j < first_oil + MODEL_OILS; j++) {
    for (size_t k = 0; k < MODEL_OILS; k++) {
      cofactor[j][k] ^= central->cell[j][MODEL_ONE][first_equation + k];
    }
  }
  const unsigned solved =
      model_solve((const uint8_t *)cofactor + first_oil * MODEL_OILS, side, MODEL_OILS, 1);
  memcpy(x + first_oil, side, sizeof side);

  mqsig_wipe(cofactor, sizeof cofactor);
  mqsig_wipe(side, sizeof side);
  return solved;
}

/* out = the affine map's value at `in`. Both have len elements, without the final 1. */
static void apply_affine(uint8_t *out, const void *map, const uint8_t *in, size_t len) {
  memcpy(out, (const uint8_t *)map + len * (len + 1), len);
  mqsig_add_image(model_algebra(), out, len, map, len + 1, in, len);
}

unsigned model_sign(uint8_t signature[MODEL_VARIABLES], const model_secret_key *key,
                    const uint8_t digest[MODEL_EQUATIONS],
                    const uint8_t vinegar[MODEL_FREE_VINEGARS]) {
  uint8_t target[MODEL_EQUATIONS];
  uint8_t x[MODEL_EXTENDED] = {[MODEL_ONE] = 1};
  unsigned singular_layer = 0;

  apply_affine(target, key->l1_inverse, digest, MODEL_EQUATIONS);
  memcpy(x, vinegar, MODEL_VINEGARS_1);
  x[MODEL_VINEGARS_2 - 1] = vinegar[MODEL_VINEGARS_1];

  /* The verdict may steer a branch: it is the caller's answer, and the vinegar is then dropped. */
  for (unsigned layer = 0; layer < MODEL_LAYERS && !singular_layer; layer++) {
    singular_layer = solve_layer(x, &key->central, target, layer) ? 0 : layer + 1;
  }
  if (singular_layer) {
    memset(signature, 0, MODEL_VARIABLES);
  } else {
    apply_affine(signature, key->l2_inverse, x, MODEL_VARIABLES);
  }

  mqsig_wipe(target, sizeof target);
  mqsig_wipe(x, sizeof x);
  return singular_layer;
}

unsigned model_verify(const uint8_t signature[MODEL_VARIABLES], const model_public_key *key,
                      const uint8_t digest[MODEL_EQUATIONS]) {
  uint8_t x[MODEL_EXTENDED] = {[MODEL_ONE] = 1};
  uint8_t value[MODEL_EQUATIONS];
  memcpy(x, signature, MODEL_VARIABLES);
  model_evaluate_vartime(value, key, x);
  return memcmp(value, digest, sizeof value) == 0;
}
