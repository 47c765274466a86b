/* Long work as a list of stages, each a range of small independent tasks. JavaScript runs a few
 * tasks at a time between turns of the event loop; native threads share out the same tasks. */
#ifndef MQSIG_SUPPORT_JOB_H
#define MQSIG_SUPPORT_JOB_H

#include <stdbool.h>
#include <stddef.h>

#include "mqsig.h"

typedef void mqsig_task(void *context, size_t index);

/* A stage's tasks start when those before it have ended, and may run in any order, or at once. */
typedef struct {
  mqsig_task *run;
  /* May be NULL. in_order(i) comes after run(i), and after every earlier such step of the job. No
   * task waits for these steps, so later ones must leave alone what they read or write. */
  mqsig_task *in_order;
  void *context;
  size_t tasks; /* at least 1 */
} mqsig_stage;

enum { MQSIG_JOB_STAGES = 64, MQSIG_JOB_BLOCKS = 64 };

typedef struct mqsig_job {
  mqsig_stage stages[MQSIG_JOB_STAGES];
  size_t stage_count;
  size_t next_stage, next_task;
  struct {
    void *memory;
    size_t len;
  } blocks[MQSIG_JOB_BLOCKS];
  size_t block_count;
  /* A job whose planning failed has no stages. Otherwise this is final once all stages have run. */
  mqsig_status status;
} mqsig_job;

/* An empty job, or NULL. */
mqsig_job *mqsig_job_new(void);

/* Memory that lives as long as the job and is wiped with it. On failure: NULL, and the job fails.
 */
void *mqsig_job_allocate(mqsig_job *job, size_t len);

/* A copy, in such memory, of a stage's context. */
void *mqsig_job_keep(mqsig_job *job, const void *context, size_t len);

/* Appends a stage, unless it has no tasks or the job has failed. */
void mqsig_job_add(mqsig_job *job, mqsig_stage stage);

/* Gives up while planning. */
void mqsig_job_fail(mqsig_job *job, mqsig_status status);

/* Runs up to `tasks` tasks, and tells whether any are left. */
bool mqsig_job_step(mqsig_job *job, size_t tasks);

/* Wipes and frees a job, finished or not. NULL is ignored. */
void mqsig_job_free(mqsig_job *job);

#endif
