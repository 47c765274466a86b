#include "api/api.h"
#include "api/threads.h"
#include "api/tokens.h"
#include "support/memory.h"
#include "support/secret.h"

struct mqsig_signer {
  mqsig_core core;
  mqsig_sizes sizes;
  mqsig_tokens tokens;
  _Alignas(MQSIG_ALIGNMENT) uint8_t key[]; /* the long secret key */
};

mqsig_status mqsig_signer_new(mqsig_signer **signer, const mqsig_scheme *scheme,
                              const uint8_t *secret_key, size_t secret_key_len) {
  if (signer) {
    *signer = NULL;
  }
  if (!signer || !scheme) {
    return MQSIG_INVALID_ARGUMENT;
  }
  mqsig_sizes sizes = mqsig_sizes_of(scheme);
  mqsig_status status = mqsig_check_key(secret_key, secret_key_len, sizes.secret_key);
  if (status != MQSIG_OK) {
    return status;
  }
  mqsig_signer *made = mqsig_allocate(sizeof *made + sizes.signing_key);
  if (!made || mqsig_tokens_start(&made->tokens, sizes.token) != MQSIG_OK) {
    mqsig_release(made, 0);
    return MQSIG_OUT_OF_MEMORY;
  }
  made->core = mqsig_best_core(scheme);
  made->sizes = sizes;
  status = mqsig_job_run(mqsig_plan_signing_key(made->core, made->key, secret_key), 1);
  if (status == MQSIG_OK) {
    *signer = made;
  } else {
    mqsig_signer_free(made);
  }
  return status;
}

static mqsig_status sign_afresh(const mqsig_signer *signer, uint8_t *signature,
                                const mqsig_absorbed *message) {
  uint8_t random[MQSIG_RANDOM_MAX];
  mqsig_status status = mqsig_system_random(random, signer->sizes.entropy);
  if (status == MQSIG_OK) {
    mqsig_entropy entropy = {random, false};
    status = mqsig_core_sign(signer->core, signature, message, signer->key, entropy);
  }
  mqsig_wipe(random, sizeof random);
  return status;
}

mqsig_status mqsig_signer_sign_message(mqsig_signer *signer, uint8_t *signature,
                                       size_t signature_len, const mqsig_message *message) {
  if (!signer || !signature || signature_len != signer->sizes.signature || !message ||
      message->scheme != signer->core.scheme) {
    return MQSIG_INVALID_ARGUMENT;
  }
  mqsig_token *token = signer->sizes.token > 0 ? mqsig_tokens_take(&signer->tokens) : NULL;
  if (!token) {
    return sign_afresh(signer, signature, &message->absorbed);
  }
  mqsig_status status = mqsig_core_sign_with_token(signer->core, signature, &message->absorbed,
                                                   signer->key, token->bytes);
  mqsig_release(token, 0); /* the core has wiped it */
  return status;
}

mqsig_status mqsig_signer_sign(mqsig_signer *signer, uint8_t *signature, size_t signature_len,
                               const void *message, size_t message_len) {
  if (!signer || !mqsig_is_buffer(message, message_len)) {
    return MQSIG_INVALID_ARGUMENT;
  }
  mqsig_message whole;
  mqsig_message_start(&whole, signer->core, message, message_len);
  mqsig_status status = mqsig_signer_sign_message(signer, signature, signature_len, &whole);
  mqsig_wipe(&whole, sizeof whole);
  return status;
}

mqsig_status mqsig_signer_precompute(mqsig_signer *signer, size_t count) {
  if (!signer) {
    return MQSIG_INVALID_ARGUMENT;
  }
  if (signer->sizes.token == 0) {
    return MQSIG_UNSUPPORTED;
  }
  return mqsig_tokens_make(&signer->tokens, signer->core, signer->key, count);
}

size_t mqsig_signer_precomputed(mqsig_signer *signer) {
  return signer ? mqsig_tokens_count(&signer->tokens) : 0;
}

void mqsig_signer_free(mqsig_signer *signer) {
  if (signer) {
    mqsig_tokens_end(&signer->tokens);
    mqsig_release(signer, sizeof *signer + signer->sizes.signing_key);
  }
}

mqsig_status mqsig_sign(const mqsig_scheme *scheme, uint8_t *signature, size_t signature_len,
                        const void *message, size_t message_len, const uint8_t *secret_key,
                        size_t secret_key_len) {
  mqsig_signer *signer;
  mqsig_status status = mqsig_signer_new(&signer, scheme, secret_key, secret_key_len);
  if (status == MQSIG_OK) {
    status = mqsig_signer_sign(signer, signature, signature_len, message, message_len);
  }
  mqsig_signer_free(signer);
  return status;
}
