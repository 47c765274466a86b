#include "support/job.h"

#include <string.h>

#include "support/memory.h"

mqsig_job *mqsig_job_new(void) {
  mqsig_job *job = mqsig_allocate(sizeof *job);
  if (job) {
    job->stage_count = job->next_stage = job->next_task = job->block_count = 0;
    job->status = MQSIG_OK;
  }
  return job;
}

void mqsig_job_fail(mqsig_job *job, mqsig_status status) {
  job->stage_count = 0;
  if (job->status == MQSIG_OK) {
    job->status = status;
  }
}

void *mqsig_job_allocate(mqsig_job *job, size_t len) {
  bool possible = job->status == MQSIG_OK && job->block_count < MQSIG_JOB_BLOCKS;
  void *memory = possible ? mqsig_allocate(len) : NULL;
  if (!memory) {
    mqsig_job_fail(job, MQSIG_OUT_OF_MEMORY);
    return NULL;
  }
  job->blocks[job->block_count].memory = memory;
  job->blocks[job->block_count++].len = len;
  return memory;
}

void *mqsig_job_keep(mqsig_job *job, const void *context, size_t len) {
  void *copy = mqsig_job_allocate(job, len);
  return copy ? memcpy(copy, context, len) : NULL;
}

void mqsig_job_add(mqsig_job *job, mqsig_stage stage) {
  if (job->stage_count == MQSIG_JOB_STAGES) {
    mqsig_job_fail(job, MQSIG_OUT_OF_MEMORY);
  }
  if (job->status == MQSIG_OK && stage.tasks > 0) {
    job->stages[job->stage_count++] = stage;
  }
}

bool mqsig_job_step(mqsig_job *job, size_t tasks) {
  for (; tasks > 0 && job->next_stage < job->stage_count; tasks--) {
    const mqsig_stage *stage = &job->stages[job->next_stage];
    stage->run(stage->context, job->next_task);
    if (stage->in_order) {
      stage->in_order(stage->context, job->next_task);
    }
    if (++job->next_task == stage->tasks) {
      job->next_task = 0;
      job->next_stage++;
    }
  }
  return job->next_stage < job->stage_count;
}

void mqsig_job_free(mqsig_job *job) {
  if (job) {
    for (size_t i = 0; i < job->block_count; i++) {
      mqsig_release(job->blocks[i].memory, job->blocks[i].len);
    }
    mqsig_release(job, 0);
  }
}
