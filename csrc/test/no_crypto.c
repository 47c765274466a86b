/* Every ARM64 processor that QEMU models has AES and SHA-2. Linked in with --wrap, this tells a
 * program what Linux would on one that has neither, such as a Raspberry Pi 4. */
#include <sys/auxv.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names.
unsigned long __real_getauxval(unsigned long type), __wrap_getauxval(unsigned long type);

unsigned long __wrap_getauxval(unsigned long type) {
  return __real_getauxval(type) & (type == AT_HWCAP ? HWCAP_FP | HWCAP_ASIMD : ~0UL);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
