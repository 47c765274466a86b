#include <stdbool.h>
#include <string.h>

#include "algebra.h"
#include "support/secret.h"

/* Draws an invertible affine map of size - 1 elements, and finds the map that undoes it. */
static void draw_affine_pair(uint8_t *drawn, uint8_t *inverse, size_t size, model_random *random,
                             void *context) {
  do {
    random(context, drawn, size * size);
    memset(inverse, 0, size * size);
    for (size_t column = 0; column < size; column++) {
      drawn[column * size + size - 1] = column == size - 1; /* the last element stays 1 */
      inverse[column * size + column] = 1;
    }
  } while (!model_solve(drawn, inverse, size, size));
}

/* For j >= i: a layer has no product of two oils, and no variable of a later layer. */
static bool layer_has_term(size_t layer, size_t i, size_t j) {
  const size_t vinegars = model_vinegars(layer);
  const size_t known = vinegars + MODEL_OILS;
  if (j == MODEL_ONE) {
    return i < known || i == MODEL_ONE;
  }
  return i < vinegars && j < known;
}

static void draw_central_map(model_quadratic_map *map, model_random *random, void *context) {
  memset(map, 0, sizeof *map);
  for (size_t layer = 0; layer < MODEL_LAYERS; layer++) {
    for (size_t i = 0; i < MODEL_EXTENDED; i++) {
      for (size_t j = i; j < MODEL_EXTENDED; j++) {
        if (layer_has_term(layer, i, j)) {
          random(context, &map->cell[i][j][layer * MODEL_OILS], MODEL_OILS);
        }
      }
    }
  }
}

/* out = map o L2, which is transpose(L2) * M * L2 for each equation's matrix M. */
static void substitute(model_quadratic_map *out, const model_quadratic_map *map, const void *l2) {
  model_quadratic_map half = {0};
  model_transform(half.cell, map->cell, l2, sizeof half.cell[0]);
  memset(out, 0, sizeof *out);
  for (size_t i = 0; i < MODEL_EXTENDED; i++) {
    model_transform(out->cell[i], half.cell[i], l2, MODEL_EQUATIONS);
  }
  mqsig_wipe(&half, sizeof half);
}

/* key = L1 o map, with the terms in x[j] * x[i] added to those in x[i] * x[j]. */
static void mix_equations(model_public_key *key, const model_quadratic_map *map, const void *l1) {
  uint8_t cell[MODEL_EQUATIONS + 1];
  size_t monomial = 0;
  memset(key, 0, sizeof *key);
  for (size_t i = 0; i < MODEL_EXTENDED; i++) {
    for (size_t j = i; j < MODEL_EXTENDED; j++) {
      for (size_t k = 0; k < MODEL_EQUATIONS; k++) {
        cell[k] = map->cell[i][j][k] ^ (i == j ? 0 : map->cell[j][i][k]);
      }
      cell[MODEL_EQUATIONS] = i == MODEL_ONE; /* the offset joins the constant term */
      mqsig_add_image(model_algebra(), key->cell[monomial++], MODEL_EQUATIONS, l1, sizeof cell,
                      cell, sizeof cell);
    }
  }
  mqsig_wipe(cell, sizeof cell);
}

void model_keygen(model_secret_key *secret_key, model_public_key *public_key, model_random *random,
                  void *context) {
  struct {
    uint8_t l1[sizeof secret_key->l1_inverse];
    uint8_t l2[sizeof secret_key->l2_inverse];
    model_quadratic_map substituted;
  } work;

  draw_affine_pair((uint8_t *)secret_key->l1_inverse, work.l1, MODEL_EQUATIONS + 1, random,
                   context);
  draw_affine_pair((uint8_t *)secret_key->l2_inverse, work.l2, MODEL_EXTENDED, random, context);
  draw_central_map(&secret_key->central, random, context);
  substitute(&work.substituted, &secret_key->central, work.l2);
  mix_equations(public_key, &work.substituted, work.l1);
  mqsig_wipe(&work, sizeof work);
}
