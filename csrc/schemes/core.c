#include "schemes/core.h"

#include <string.h>

#include "schemes/family.h"
#include "schemes/stages.h"
#include "support/memory.h"

mqsig_sizes mqsig_sizes_of(const mqsig_scheme *scheme) {
  return scheme->family->sizes(scheme);
}

mqsig_job *mqsig_plan_keygen(mqsig_core core, uint8_t *public_key, uint8_t *secret_key,
                             const uint8_t *seed) {
  mqsig_job *job = mqsig_job_new();
  if (job) {
    core.scheme->family->plan_keygen(job, core, public_key, secret_key, seed);
  }
  return job;
}

/* Signing with a damaged key can reveal the key, so whatever the seed settles is made again. */
static void plan_checked_keys(mqsig_job *job, mqsig_core core, uint8_t *public_key,
                              uint8_t *signing_key, const uint8_t *secret_key) {
  size_t settled =
      core.scheme->family->plan_rebuild(job, core, public_key, signing_key, secret_key);
  if (!(core.scheme->form & MQSIG_SHORT_SECRET)) {
    size_t rest = mqsig_sizes_of(core.scheme).secret_key - settled;
    mqsig_plan_copy(job, signing_key + settled, secret_key + settled, rest);
    mqsig_plan_compare(job, signing_key, secret_key, settled);
  }
}

mqsig_job *mqsig_plan_signing_key(mqsig_core core, uint8_t *signing_key,
                                  const uint8_t *secret_key) {
  mqsig_job *job = mqsig_job_new();
  if (job) {
    plan_checked_keys(job, core, NULL, signing_key, secret_key);
  }
  return job;
}

mqsig_job *mqsig_plan_public_key(mqsig_core core, uint8_t *public_key, const uint8_t *secret_key) {
  mqsig_job *job = mqsig_job_new();
  uint8_t *signing_key =
      job ? mqsig_job_allocate(job, mqsig_sizes_of(core.scheme).signing_key) : NULL;
  if (signing_key) {
    plan_checked_keys(job, core, public_key, signing_key, secret_key);
  }
  return job;
}

mqsig_job *mqsig_plan_verifying_key(mqsig_core core, uint8_t *verifying_key,
                                    const uint8_t *public_key) {
  mqsig_job *job = mqsig_job_new();
  if (job) {
    core.scheme->family->plan_verifying_key(job, core, verifying_key, public_key);
  }
  return job;
}

mqsig_status mqsig_core_sign(mqsig_core core, uint8_t *signature, const mqsig_absorbed *message,
                             const uint8_t *signing_key, mqsig_entropy entropy) {
  return core.scheme->family->sign(core, signature, message, signing_key, entropy);
}

/* In every family a signature is the packed point, and then the salt. */
mqsig_status mqsig_core_verify(mqsig_core core, const uint8_t *signature,
                               const mqsig_absorbed *message, const uint8_t *verifying_key) {
  const mqsig_scheme *scheme = core.scheme;
  size_t n = mqsig_variables(scheme), len = mqsig_len(scheme, mqsig_equations(scheme));
  size_t scratch_len = mqsig_evaluate_scratch(n + 1);
  uint8_t *scratch = mqsig_allocate(scratch_len + 2 * len + n + 1);
  if (!scratch) {
    return MQSIG_OUT_OF_MEMORY;
  }
  uint8_t *value = scratch + scratch_len, *target = value + len, *x = target + len;
  mqsig_field_unpack(scheme->field, x, signature, n);
  x[n] = 1;

  mqsig_terms blocks[MQSIG_MAX_BLOCKS];
  size_t block_count = scheme->family->public_map(scheme, blocks, verifying_key);
  mqsig_evaluation map = {blocks, block_count, len, x, n + 1};
  scheme->family->target(core, target, message, signature + mqsig_len(scheme, n), verifying_key);
  core.backend->kernels->evaluate_vartime(scheme->field, value, &map, scratch);

  bool valid = memcmp(value, target, len) == 0;
  mqsig_release(scratch, 0);
  return valid ? MQSIG_OK : MQSIG_BAD_SIGNATURE;
}
