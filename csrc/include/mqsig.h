#ifndef MQSIG_H
#define MQSIG_H

typedef enum {
  MQSIG_OK = 0,
  MQSIG_BAD_SIGNATURE = 1,
  MQSIG_INVALID_ARGUMENT = 2,
  MQSIG_INVALID_KEY = 3,
  MQSIG_UNSUPPORTED = 4,
  MQSIG_OUT_OF_MEMORY = 5,
  MQSIG_NO_RANDOMNESS = 6
} mqsig_status;

typedef struct mqsig_scheme mqsig_scheme;

#endif
