#include "api/tokens.h"

#include <unistd.h>

#include "support/secret.h"

static void release_all(mqsig_token *token, size_t token_size) {
  while (token) {
    mqsig_token *next = token->next;
    mqsig_release(token, sizeof *token + token_size);
    token = next;
  }
}

/* The child of a fork drops its copies, and numbers its own tokens apart from its parent's. */
static void lock(mqsig_tokens *tokens) {
  pthread_mutex_lock(&tokens->lock);
  pid_t process = getpid();
  if (tokens->process != process) {
    release_all(tokens->first, tokens->token_size);
    tokens->first = NULL;
    tokens->count = 0;
    tokens->serial = (uint64_t)process << 40;
    tokens->process = process;
  }
}

static void unlock(mqsig_tokens *tokens) {
  pthread_mutex_unlock(&tokens->lock);
}

mqsig_status mqsig_tokens_start(mqsig_tokens *tokens, size_t token_size) {
  *tokens = (mqsig_tokens){.token_size = token_size};
  return pthread_mutex_init(&tokens->lock, NULL) == 0 ? MQSIG_OK : MQSIG_OUT_OF_MEMORY;
}

static mqsig_status fill(mqsig_token *token, mqsig_core core, const uint8_t *signing_key,
                         uint64_t serial) {
  uint8_t random[MQSIG_TOKEN_ENTROPY];
  mqsig_status status = mqsig_system_random(random, sizeof random);
  if (status == MQSIG_OK) {
    mqsig_entropy entropy = {random, false};
    status = mqsig_core_make_token(core, token->bytes, signing_key, entropy, serial);
  }
  mqsig_wipe(random, sizeof random);
  return status;
}

/* The work is done outside the lock, so that other threads go on signing. */
mqsig_status mqsig_tokens_make(mqsig_tokens *tokens, mqsig_core core, const uint8_t *signing_key,
                               size_t count) {
  lock(tokens);
  mqsig_status status =
      count <= MQSIG_MAX_TOKENS - tokens->count ? MQSIG_OK : MQSIG_INVALID_ARGUMENT;
  uint64_t serial = tokens->serial;
  tokens->serial += status == MQSIG_OK ? count : 0;
  unlock(tokens);

  mqsig_token *batch = NULL, **end = &batch;
  for (size_t i = 0; i < count && status == MQSIG_OK; i++) {
    mqsig_token *token = mqsig_allocate(sizeof *token + tokens->token_size);
    if (token) {
      token->next = NULL;
      *end = token;
      end = &token->next;
    }
    status = token ? fill(token, core, signing_key, serial + i) : MQSIG_OUT_OF_MEMORY;
  }

  lock(tokens);
  if (status == MQSIG_OK && count > MQSIG_MAX_TOKENS - tokens->count) {
    status = MQSIG_INVALID_ARGUMENT; /* another thread took the room */
  }
  if (status == MQSIG_OK) {
    *end = tokens->first;
    tokens->first = batch;
    tokens->count += count;
    batch = NULL;
  }
  unlock(tokens);
  release_all(batch, tokens->token_size);
  return status;
}

size_t mqsig_tokens_count(mqsig_tokens *tokens) {
  lock(tokens);
  size_t count = tokens->count;
  unlock(tokens);
  return count;
}

mqsig_token *mqsig_tokens_take(mqsig_tokens *tokens) {
  lock(tokens);
  mqsig_token *token = tokens->first;
  if (token) {
    tokens->first = token->next;
    tokens->count--;
  }
  unlock(tokens);
  return token;
}

void mqsig_tokens_end(mqsig_tokens *tokens) {
  release_all(tokens->first, tokens->token_size);
  pthread_mutex_destroy(&tokens->lock);
}
