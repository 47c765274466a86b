/* The vector kernels, compiled for this back end's vector type. */
#include "backend.h"
#include "vector/target.h"

#ifdef MQSIG_NEON
#include "vector/kernels.h"

const mqsig_kernels mqsig_neon_kernels = {expand, combine, multiply, solve, evaluate_vartime};
#endif
