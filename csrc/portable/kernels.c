/* The back end for processors with no vector instructions. */
#include "portable/bitsliced.h"
#include "portable/plain.h"

MQSIG_PLAIN_KERNELS(mqsig_portable_kernels, mqsig_bitsliced_expand, mqsig_bitsliced_multiply,
                    mqsig_plain_buckets_vartime);
