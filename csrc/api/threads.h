/* A job on several threads. */
#ifndef MQSIG_API_THREADS_H
#define MQSIG_API_THREADS_H

#include "support/job.h"

/* Runs a fresh job to its end on up to `threads` threads, the caller's included, and frees it.
 * NULL, from a plan that found no memory, gives MQSIG_OUT_OF_MEMORY. */
mqsig_status mqsig_job_run(mqsig_job *job, unsigned threads);

#endif
