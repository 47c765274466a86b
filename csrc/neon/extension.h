/* One instruction of an optional ARMv8 extension. Compilers disagree on how a single function may
 * ask for their intrinsics, but all their assemblers take this. */
#ifndef MQSIG_NEON_EXTENSION_H
#define MQSIG_NEON_EXTENSION_H

#define EXTENSION(name, instruction) ".arch_extension " name "\n\t" instruction

#endif
