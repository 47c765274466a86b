#include "avx2/kernels_wide.h"

#include "vector/target.h"

#ifdef MQSIG_AVX2
#define MQSIG_WIDE_VECTOR
#include "vector/combine.h"
#include "vector/evaluate.h"
#include "vector/multiply.h"

const mqsig_kernels mqsig_avx2_wide_kernels = {
    .combine = combine, .multiply = multiply, .evaluate_vartime = evaluate_vartime};
#endif
