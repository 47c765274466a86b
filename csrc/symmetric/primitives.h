/* The block functions that a processor may do its own way. */
#ifndef MQSIG_SYMMETRIC_PRIMITIVES_H
#define MQSIG_SYMMETRIC_PRIMITIVES_H

typedef struct mqsig_primitives mqsig_primitives;

#endif
