/* The fields from their definitions, sharing nothing with the code under test. */
#ifndef MQSIG_TEST_MODEL_H
#define MQSIG_TEST_MODEL_H

#include "backend.h"

typedef struct {
  const char *name;
  const mqsig_field *field;
  bool tower;
  size_t order;
  uint8_t product[256][256];
} model;

/* The library's four fields, then two that no scheme uses, and NULL past the last. */
const model *model_at(size_t index);

uint8_t model_get(const model *m, const uint8_t *vector, size_t index);
void model_set(const model *m, uint8_t *vector, size_t index, uint8_t element);
uint8_t model_inverse(const model *m, uint8_t element);

/* acc += scalar * vector, on len packed bytes. */
void model_mul_add(const model *m, uint8_t *acc, const uint8_t *vector, uint8_t scalar, size_t len);

/* A table of kernels, in a field that it serves. */
typedef struct {
  const char *name;
  const mqsig_kernels *kernels;
  const model *model;
  bool lab;
} subject;

/* Runs a test on every back end in every field, and on every method of the lab in the towers. */
void for_each_subject(void (*test)(const subject *));

#endif
