#include "vector/vector.h"

#ifdef MQSIG_SIMD128
const vec mqsig_nibble_mask = {0x0f0f0f0f, 0x0f0f0f0f, 0x0f0f0f0f, 0x0f0f0f0f};
#endif
