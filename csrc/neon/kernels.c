/* The vector kernels, compiled for this back end's vector type. */
#include "backend.h"
#include "vector/target.h"

#ifdef MQSIG_NEON
#include "vector/kernels.h"

const mqsig_kernels mqsig_neon_kernels = {
    .expand = expand,
    .combine = combine,
    .multiply = multiply,
    .solve = solve,
    .evaluate_vartime = evaluate_vartime,
};
#endif
