/* A signer's store of tokens. A token is in one place at a time, so it cannot be used twice: not by
 * two threads, and not by the two sides of a fork. */
#ifndef MQSIG_API_TOKENS_H
#define MQSIG_API_TOKENS_H

#include <pthread.h>
#include <sys/types.h>

#include "api/api.h"
#include "support/memory.h"

typedef struct mqsig_token {
  struct mqsig_token *next;
  _Alignas(MQSIG_ALIGNMENT) uint8_t bytes[];
} mqsig_token;

typedef struct {
  size_t token_size;
  pthread_mutex_t lock; /* over all below */
  mqsig_token *first;
  size_t count;
  uint64_t serial; /* of the next token to be made */
  pid_t process;   /* which made these tokens */
} mqsig_tokens;

mqsig_status mqsig_tokens_start(mqsig_tokens *tokens, size_t token_size);

/* Adds all of `count` tokens or none. */
mqsig_status mqsig_tokens_make(mqsig_tokens *tokens, mqsig_core core, const uint8_t *signing_key,
                               size_t count);

size_t mqsig_tokens_count(mqsig_tokens *tokens);

/* Hands over a token, for the caller to wipe and release, or NULL if there is none. */
mqsig_token *mqsig_tokens_take(mqsig_tokens *tokens);

/* Wipes and frees those that are left. */
void mqsig_tokens_end(mqsig_tokens *tokens);

#endif
