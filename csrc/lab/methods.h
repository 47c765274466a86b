/* What the lab's files share. */
#ifndef MQSIG_LAB_METHODS_H
#define MQSIG_LAB_METHODS_H

#include "lab/lab.h"
#include "portable/plain.h"
#include "support/secret.h"

/* The last four exist only where there are vectors. */
extern const mqsig_lab_method mqsig_lab_karatsuba, mqsig_lab_bitsliced, mqsig_lab_direct,
    mqsig_lab_cache_line, mqsig_lab_constant_time, mqsig_lab_nibble_tables;

/* mqsig_kernels.evaluate_vartime with a product for every term. Buckets would be faster, but they
 * hardly use the multiplier that is being measured. */
void mqsig_lab_evaluate(const mqsig_kernels *kernels, const mqsig_field *field, uint8_t *out,
                        const mqsig_evaluation *map, uint8_t *scratch);

/* Defines `method` and its kernels from a way to prepare factors and a way to multiply by them. */
#define MQSIG_LAB_METHOD(method, name, summary, constant_time, expand, multiply)                   \
  MQSIG_PLAIN_KERNELS(method##_kernels, expand, multiply, mqsig_lab_evaluate);                     \
  static void method##_mul_add(const mqsig_field *field, uint8_t *acc, const uint8_t *vector,      \
                               uint8_t scalar, size_t len) {                                       \
    mqsig_multiplier factor;                                                                       \
    expand(field, &factor, &scalar, 1);                                                            \
    method##_kernels_combine(field, acc, vector, 0, &factor, 1, len);                              \
    mqsig_wipe(&factor, sizeof factor);                                                            \
  }                                                                                                \
  const mqsig_lab_method method = {name, summary, constant_time, method##_mul_add,                 \
                                   &method##_kernels}

#endif
