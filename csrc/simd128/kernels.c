/* The vector kernels, compiled for this back end's vector type. */
#include "backend.h"
#include "vector/target.h"

#ifdef MQSIG_SIMD128
#include "vector/kernels.h"

const mqsig_kernels mqsig_simd128_kernels = {expand, combine, multiply, solve, evaluate_vartime};
#endif
