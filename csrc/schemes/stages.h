/* Stages that go through a long string of bytes, piece by piece. */
#ifndef MQSIG_SCHEMES_STAGES_H
#define MQSIG_SCHEMES_STAGES_H

#include "schemes/core.h"
#include "symmetric/drbg.h"

void mqsig_plan_copy(mqsig_job *job, uint8_t *out, const uint8_t *in, size_t len);

void mqsig_plan_zero(mqsig_job *job, uint8_t *out, size_t len);

/* out = the first len bytes of a stream. */
void mqsig_plan_stream(mqsig_job *job, uint8_t *out, const mqsig_keystream *stream, size_t len);

/* One draw. The generator moves on at once; the bytes are made when the job gets here. */
void mqsig_plan_draw(mqsig_job *job, uint8_t *out, mqsig_drbg *generator, size_t len);

/* These two work in in-order steps, which later tasks do not wait for. They end a job. */

/* digest = H(in), at the hash's full size. */
void mqsig_plan_digest(mqsig_job *job, mqsig_core core, uint8_t *digest, const uint8_t *in,
                       size_t len);

/* The job ends with MQSIG_INVALID_KEY unless the two are equal. Nothing else about them shows. */
void mqsig_plan_compare(mqsig_job *job, const uint8_t *a, const uint8_t *b, size_t len);

#endif
