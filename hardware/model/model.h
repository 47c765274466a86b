/* A software model of the hardware's Rainbow: GF(256), layers (17, 12) and (1, 12).
 * It exists to make keys for the core and to check it. Rainbow is broken: protect nothing with it.
 *
 * The maps are affine and the polynomials have linear and constant terms. Both are handled by
 * giving each vector a last element that is always 1. */
#ifndef MQSIG_HARDWARE_MODEL_H
#define MQSIG_HARDWARE_MODEL_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
  MODEL_LAYERS = 2,
  MODEL_OILS = 12,
  MODEL_VINEGARS_1 = 17,
  MODEL_VINEGARS_2 = MODEL_VINEGARS_1 + MODEL_OILS + 1,
  MODEL_FREE_VINEGARS = MODEL_VINEGARS_1 + 1,
  MODEL_VARIABLES = MODEL_VINEGARS_2 + MODEL_OILS,
  MODEL_EQUATIONS = MODEL_LAYERS * MODEL_OILS,
  MODEL_ONE = MODEL_VARIABLES, /* the index of the variable that is always 1 */
  MODEL_EXTENDED = MODEL_VARIABLES + 1,
  MODEL_MONOMIALS = MODEL_EXTENDED * (MODEL_EXTENDED + 1) / 2,
};

/* cell[i][j] holds the coefficient of x[i] * x[j] in each equation. */
typedef struct {
  uint8_t cell[MODEL_EXTENDED][MODEL_EXTENDED][MODEL_EQUATIONS];
} model_quadratic_map;

/* The affine maps are stored by columns, and the last column is the offset. */
typedef struct {
  uint8_t l1_inverse[MODEL_EQUATIONS + 1][MODEL_EQUATIONS + 1];
  uint8_t l2_inverse[MODEL_EXTENDED][MODEL_EXTENDED];
  model_quadratic_map central; /* F, zero where j < i */
} model_secret_key;

/* L1 o F o L2: the cells with j >= i, row by row. */
typedef struct {
  uint8_t cell[MODEL_MONOMIALS][MODEL_EQUATIONS];
} model_public_key;

typedef void model_random(void *context, uint8_t *out, size_t len);

void model_keygen(model_secret_key *secret_key, model_public_key *public_key, model_random *random,
                  void *context);

/* Returns 0, or the first layer (1 or 2) whose system is singular, with a signature of zeros. */
unsigned model_sign(uint8_t signature[MODEL_VARIABLES], const model_secret_key *key,
                    const uint8_t digest[MODEL_EQUATIONS],
                    const uint8_t vinegar[MODEL_FREE_VINEGARS]);

/* Returns 1 if the public polynomials send the signature to the digest, and otherwise 0. */
unsigned model_verify(const uint8_t signature[MODEL_VARIABLES], const model_public_key *key,
                      const uint8_t digest[MODEL_EQUATIONS]);

/* The secret key as the core loads it: word[a] goes to key_address a. */
enum { MODEL_KEY_PAGES = 64, MODEL_KEY_WORDS = MODEL_OILS * MODEL_KEY_PAGES, MODEL_KEY_SLOTS = 24 };

typedef struct {
  uint8_t word[MODEL_KEY_WORDS][MODEL_KEY_SLOTS];
} model_key_image;

/* Only moves bytes: nothing is computed in advance. Leaves the image's padding as it is. */
void model_arrange_key(model_key_image *image, const model_secret_key *key);

/* The product in GF(2)[x] / (x^8 + x^6 + x^3 + x^2 + 1). */
uint8_t model_multiply(uint8_t a, uint8_t b);

/* Solves A X = B, each stored by columns, with X replacing B. Returns 1, or 0 if A is singular.
 * Neither size nor sides may exceed MODEL_EXTENDED. */
unsigned model_solve(const uint8_t *matrix, uint8_t *sides_in_out, size_t size, size_t sides);

#ifdef __cplusplus
}
#endif

#endif
