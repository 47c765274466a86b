/* Makes a key pair, signs a message, verifies it, and sees a changed message fail. */
#include <mqsig.h>
#include <stdio.h>
#include <stdlib.h>

static void require(mqsig_status status) {
  if (status != MQSIG_OK) {
    fprintf(stderr, "%s\n", mqsig_status_text(status));
    exit(EXIT_FAILURE);
  }
}

int main(void) {
  const mqsig_scheme *scheme = mqsig_scheme_find("uov-r2-Is-pkc");
  size_t pk_len = mqsig_public_key_size(scheme), sk_len = mqsig_secret_key_size(scheme);
  size_t sig_len = mqsig_signature_size(scheme);
  uint8_t *pk = (uint8_t *)malloc(pk_len), *sk = (uint8_t *)malloc(sk_len);
  uint8_t *sig = (uint8_t *)malloc(sig_len);

  require(mqsig_keygen(scheme, pk, pk_len, sk, sk_len, 1));
  require(mqsig_sign(scheme, sig, sig_len, "hello", 5, sk, sk_len));
  require(mqsig_verify(scheme, sig, sig_len, "hello", 5, pk, pk_len));
  mqsig_status changed = mqsig_verify(scheme, sig, sig_len, "jello", 5, pk, pk_len);

  printf("%s on %s: a signature of %zu bytes verifies\n", mqsig_scheme_id(scheme),
         mqsig_backend_name(), sig_len);
  printf("with a changed message: %s\n", mqsig_status_text(changed));
  free(sig);
  free(sk);
  free(pk);
  return changed == MQSIG_BAD_SIGNATURE ? EXIT_SUCCESS : EXIT_FAILURE;
}
