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

/* How far the in-order steps have come. Only the caller's thread takes them, and it prefers them to
 * tasks: nobody can help with them, and their state stays in one cache. */
typedef struct {
  size_t stage, first, done;
} follower;

/* Takes the steps whose tasks have finished or, with `to_the_end`, all that are left. */
static void follow(team *shared, follower *at, bool to_the_end) {
  for (; at->stage < shared->job->stage_count; at->stage++, at->done = 0) {
    const mqsig_stage *stage = &shared->job->stages[at->stage];
    for (; stage->in_order && at->done < stage->tasks; at->done++) {
      size_t needed = at->first + at->done + 1;
      if (!to_the_end && atomic_load_explicit(&shared->finished, memory_order_relaxed) < needed) {
        return;
      }
      wait_until(&shared->finished, needed);
      stage->in_order(stage->context, at->done);
    }
    at->first += stage->tasks;
  }
}

static size_t take(team *shared, follower *steps) {
  if (steps) {
    follow(shared, steps, false);
  }
  return atomic_fetch_add_explicit(&shared->taken, 1, memory_order_relaxed);
}

static void work(team *shared, follower *steps) {
  size_t task = take(shared, steps), first = 0;
  for (size_t s = 0; s < shared->job->stage_count; s++) {
    const mqsig_stage *stage = &shared->job->stages[s];
    if (task < first + stage->tasks) {
      wait_until(&shared->finished, first);
    }
    for (; task < first + stage->tasks; task = take(shared, steps)) {
      stage->run(stage->context, task - first);
      if (stage->in_order) {
        /* In such a stage tasks finish in order, so the count tells which steps are due. */
        wait_until(&shared->finished, task);
      }
      atomic_fetch_add_explicit(&shared->finished, 1, memory_order_release);
    }
    first += stage->tasks;
  }
}

static void *help(void *shared) {
  work(shared, NULL);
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
    started += pthread_create(&helpers[started], NULL, help, shared) == 0;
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
  follower steps = {0};
  work(&shared, &steps);
  follow(&shared, &steps, true);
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
