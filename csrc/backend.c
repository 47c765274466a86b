/* The one place that chooses by processor. */
#include "backend.h"

#include "symmetric/blocks.h"
#include "vector/target.h"

extern const mqsig_kernels mqsig_portable_kernels, mqsig_simd128_kernels, mqsig_neon_kernels,
    mqsig_avx2_kernels;

enum { AVX2 = 1 << 0, AES = 1 << 1, WIDE_AES = 1 << 2, SHA256 = 1 << 3, SHA512 = 1 << 4 };

#if defined(MQSIG_AVX2)

/* CPUID traps in a virtual machine, so we ask what the runtime has already found out. Before
 * version 19 clang knows neither VAES nor SHA, but glibc does. */
#if defined(__clang__) ? __clang_major__ >= 19 : __GNUC__ >= 11
#define HAS_NEWER(name, glibc_name) __builtin_cpu_supports(name)
#elif __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
#define HAS_NEWER(name, glibc_name) CPU_FEATURE_ACTIVE(glibc_name)
#else
#define HAS_NEWER(name, glibc_name) false
#endif

static unsigned features(void) {
  bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
              __builtin_cpu_supports("bmi2");
  return (avx2 ? AVX2 : 0) | (__builtin_cpu_supports("aes") ? AES : 0) |
         (HAS_NEWER("vaes", VAES) ? WIDE_AES : 0) | (HAS_NEWER("sha", SHA) ? SHA256 : 0);
}

#elif defined(MQSIG_NEON) && defined(__linux__)
#include <sys/auxv.h>

static unsigned features(void) {
  unsigned long found = getauxval(AT_HWCAP);
  return (found & HWCAP_AES ? AES : 0) | (found & HWCAP_SHA2 ? SHA256 : 0) |
         (found & HWCAP_SHA512 ? SHA512 : 0);
}

#else

/* What the compiler's target promises, which on Apple Silicon is all three. */
static unsigned features(void) {
  unsigned found = 0;
#if defined(__APPLE__) || defined(__ARM_FEATURE_CRYPTO)
  found |= AES | SHA256;
#endif
#ifdef __ARM_FEATURE_SHA512
  found |= SHA512;
#endif
  return found;
}

#endif

// clang-format off
#define CHOICE(needs, kernels, name, aes, sha256, sha512, keccak)                          \
  {needs, {#kernels, &mqsig_##kernels##_kernels,                                           \
           &(const mqsig_primitives){name, mqsig_##aes##_aes, mqsig_##sha256##_sha256,     \
                                     mqsig_##sha512##_sha512, mqsig_##keccak##_keccak, NULL}}}

const mqsig_primitives mqsig_portable_primitives = {
  "portable", mqsig_portable_aes, mqsig_portable_sha256, mqsig_portable_sha512, mqsig_portable_keccak,
  NULL
};

/* Best first. The last needs nothing. */
static const struct {
  unsigned needs;
  mqsig_backend backend;
} choices[] = {
#if defined(MQSIG_SIMD128)
  CHOICE(0, simd128, "simd128", vector, portable, portable, portable),
#elif defined(MQSIG_NEON)
  CHOICE(AES | SHA256 | SHA512, neon, "armv8-crypto+sha512", armv8,  armv8,    armv8,    portable),
  CHOICE(AES | SHA256,          neon, "armv8-crypto",        armv8,  armv8,    portable, portable),
  CHOICE(0,                     neon, "neon",                vector, portable, portable, portable),
#elif defined(MQSIG_AVX2)
  CHOICE(AVX2 | AES | SHA256 | WIDE_AES, avx2, "vaes+sha",   vaes,     shani,    avx2, avx2),
  CHOICE(AVX2 | AES | SHA256,            avx2, "aes-ni+sha", aesni,    shani,    avx2, avx2),
  CHOICE(AVX2 | AES,                     avx2, "aes-ni",     aesni,    portable, avx2, avx2),
  CHOICE(AVX2,                           avx2, "avx2",       portable, portable, avx2, avx2),
#endif
#ifndef MQSIG_SIMD128 /* a module with SIMD in it cannot load where there is none */
  {0, {"portable", &mqsig_portable_kernels, &mqsig_portable_primitives}},
#endif
};
// clang-format on

/* Counts the choices that can run here: all of them, or the best for each table of kernels. */
static const mqsig_backend *usable_at(size_t index, bool all) {
  const mqsig_kernels *counted = NULL;
  unsigned found = features();
  for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
    const mqsig_backend *backend = &choices[i].backend;
    if ((choices[i].needs & ~found) == 0 && (all || backend->kernels != counted)) {
      if (index-- == 0) {
        return backend;
      }
      counted = backend->kernels;
    }
  }
  return NULL;
}

const mqsig_backend *mqsig_backend_at(size_t index) {
  return usable_at(index, false);
}

const mqsig_primitives *mqsig_primitives_at(size_t index) {
  const mqsig_backend *backend = usable_at(index, true);
  return backend ? backend->primitives : NULL;
}
