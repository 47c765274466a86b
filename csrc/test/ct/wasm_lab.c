/* Takes the place of backend.c's choice in a WebAssembly module, so that the exports run a method
 * of the lab. */
#include "lab/lab.h"

static mqsig_backend chosen;

const mqsig_backend *chosen_backend(size_t index) __asm__("__wrap_mqsig_backend_at");

const mqsig_backend *chosen_backend(size_t index) {
  return index == 0 ? &chosen : NULL;
}

bool choose_method(const char *name);

bool choose_method(const char *name) {
  const mqsig_lab_method *method = mqsig_lab_find(name);
  if (method) {
    chosen = mqsig_lab_backend(method);
  }
  return method != NULL;
}
