/* Which block functions this processor can run. */
#include <stdbool.h>

#include "symmetric/blocks.h"
#include "vector/target.h"

const mqsig_primitives mqsig_portable_primitives = {"portable", mqsig_portable_aes,
                                                    mqsig_portable_sha256, mqsig_portable_sha512,
                                                    mqsig_portable_keccak};

#if defined(MQSIG_SIMD128)

const mqsig_primitives *mqsig_primitives_at(size_t index) {
  static const mqsig_primitives simd128 = {"simd128", mqsig_vector_aes, mqsig_portable_sha256,
                                           mqsig_portable_sha512, mqsig_portable_keccak};
  return index == 0 ? &simd128 : NULL;
}

#else

enum { AVX2 = 1 << 0, AES = 1 << 1, WIDE_AES = 1 << 2, SHA256 = 1 << 3, SHA512 = 1 << 4 };

typedef struct {
  unsigned needs;
  mqsig_primitives table;
} candidate;

#if defined(MQSIG_AVX2)

static const candidate candidates[] = {
    {AVX2 | AES | WIDE_AES | SHA256,
     {"vaes+sha", mqsig_vaes_aes, mqsig_shani_sha256, mqsig_avx2_sha512, mqsig_avx2_keccak}},
    {AVX2 | AES | SHA256,
     {"aes-ni+sha", mqsig_aesni_aes, mqsig_shani_sha256, mqsig_avx2_sha512, mqsig_avx2_keccak}},
    {AVX2 | AES,
     {"aes-ni", mqsig_aesni_aes, mqsig_portable_sha256, mqsig_avx2_sha512, mqsig_avx2_keccak}},
};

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

#elif defined(MQSIG_NEON)

static const candidate candidates[] = {
    {AES | SHA256 | SHA512,
     {"armv8-crypto+sha512", mqsig_armv8_aes, mqsig_armv8_sha256, mqsig_armv8_sha512,
      mqsig_portable_keccak}},
    {AES | SHA256,
     {"armv8-crypto", mqsig_armv8_aes, mqsig_armv8_sha256, mqsig_portable_sha512,
      mqsig_portable_keccak}},
    {0,
     {"neon", mqsig_vector_aes, mqsig_portable_sha256, mqsig_portable_sha512,
      mqsig_portable_keccak}},
};

#ifdef __linux__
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

#endif

const mqsig_primitives *mqsig_primitives_at(size_t index) {
#ifdef MQSIG_VECTOR
  unsigned found = features();
  for (size_t i = 0; i < sizeof candidates / sizeof *candidates; i++) {
    if ((candidates[i].needs & ~found) == 0 && index-- == 0) {
      return &candidates[i].table;
    }
  }
#endif
  return index == 0 ? &mqsig_portable_primitives : NULL;
}

#endif
