/* The one place that chooses by processor. */
#include "backend.h"

#include "vector/target.h"

extern const mqsig_kernels mqsig_portable_kernels, mqsig_simd128_kernels, mqsig_neon_kernels,
    mqsig_avx2_kernels;

/* Best first. A processor that can run one can run all that follow. */
static const mqsig_backend backends[] = {
#if defined(MQSIG_SIMD128)
    {"simd128", &mqsig_simd128_kernels, &mqsig_portable_primitives},
#elif defined(MQSIG_NEON)
    {"neon", &mqsig_neon_kernels, &mqsig_portable_primitives},
#elif defined(MQSIG_AVX2)
    {"avx2", &mqsig_avx2_kernels, &mqsig_portable_primitives},
#endif
#ifndef MQSIG_SIMD128 /* a module with SIMD in it cannot load where there is none */
    {"portable", &mqsig_portable_kernels, &mqsig_portable_primitives},
#endif
};

static size_t first_usable(void) {
#ifdef MQSIG_AVX2
  return __builtin_cpu_supports("avx2") ? 0 : 1;
#else
  return 0;
#endif
}

const mqsig_backend *mqsig_backend_at(size_t index) {
  size_t first = first_usable();
  return index < sizeof backends / sizeof *backends - first ? &backends[first + index] : NULL;
}
