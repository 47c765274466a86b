/* A task takes microseconds, less than waking a thread does. So threads start once for a whole job,
 * take tasks from one counter as they become free, and wait by spinning. Nobody waits for a thread,
 * only for a task that has been taken, so one that starts late or never holds nothing up. */
#include "api/threads.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>

#include "support/memory.h"

/* The spins last about as long as a task. On a busy machine a yield can lose a whole time slice. */
enum { MOST_THREADS = 64, SPINS_BEFORE_YIELD = 10000 };

/* Tasks are numbered straight through the stages. Each counter has a cache line of its own. */
typedef struct {
  _Alignas(MQSIG_ALIGNMENT) atomic_size_t taken;
  const mqsig_job *job;
  _Alignas(MQSIG_ALIGNMENT) atomic_size_t finished;
} team;

/* Leaves the core to its other hardware thread, which may be the one that we wait for. */
static void relax(void) {
#if defined(__x86_64__) || defined(__i386__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  __asm__ volatile("yield");
#endif
}

static void wait_until(const atomic_size_t *counter, size_t value) {
  for (size_t spins = 0; atomic_load_explicit(counter, memory_order_acquire) < value; spins++) {
    if (spins < SPINS_BEFORE_YIELD) {
      relax();
    } else {
      sched_yield();
    }
  }
}

static size_t take(team *shared) {
  return atomic_fetch_add_explicit(&shared->taken, 1, memory_order_relaxed);
}

static void *work(void *argument) {
  team *shared = argument;
  size_t task = take(shared), first = 0;
  for (size_t s = 0; s < shared->job->stage_count; s++) {
    const mqsig_stage *stage = &shared->job->stages[s];
    if (task < first + stage->tasks) {
      wait_until(&shared->finished, first);
    }
    for (; task < first + stage->tasks; task = take(shared)) {
      stage->run(stage->context, task - first);
      if (stage->in_order) {
        /* In such a stage tasks finish in order, so the count tells whose turn it is. */
        wait_until(&shared->finished, task);
        stage->in_order(stage->context, task - first);
      }
      atomic_fetch_add_explicit(&shared->finished, 1, memory_order_release);
    }
    first += stage->tasks;
  }
  return NULL;
}

/* Helpers start with all signals blocked, so that the program's handlers stay on its own threads.
 */
static size_t start_helpers(pthread_t *helpers, size_t wanted, team *shared) {
  sigset_t all, before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  size_t started = 0;
  for (size_t i = 0; i < wanted; i++) {
    started += pthread_create(&helpers[started], NULL, work, shared) == 0;
  }
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return started;
}

static void run_together(const mqsig_job *job, size_t threads) {
  /* The helpers use this frame, so it must not be unwound while they are awaited. */
  int cancel_state;
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
  team shared = {.job = job};
  pthread_t helpers[MOST_THREADS - 1];
  size_t started = start_helpers(helpers, threads - 1, &shared);
  work(&shared);
  for (size_t i = 0; i < started; i++) {
    pthread_join(helpers[i], NULL);
  }
  pthread_setcancelstate(cancel_state, &cancel_state);
}

mqsig_status mqsig_job_run(mqsig_job *job, unsigned threads) {
  if (!job) {
    return MQSIG_OUT_OF_MEMORY;
  }
  if (threads > 1 && job->stage_count > 0) {
    run_together(job, threads < MOST_THREADS ? threads : MOST_THREADS);
  } else {
    mqsig_job_step(job, SIZE_MAX);
  }
  mqsig_status status = job->status;
  mqsig_job_free(job);
  return status;
}
