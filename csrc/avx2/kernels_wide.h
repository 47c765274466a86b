#ifndef MQSIG_AVX2_KERNELS_WIDE_H
#define MQSIG_AVX2_KERNELS_WIDE_H

#include "backend.h"

/* combine, multiply and evaluate_vartime at 32 lanes, for vectors of at least that many bytes. */
enum { MQSIG_WIDE_BYTES = 32 };
extern const mqsig_kernels mqsig_avx2_wide_kernels;

#endif
