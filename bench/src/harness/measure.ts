// Times tasks in interleaved rounds, so that a change in the machine's speed touches all alike.
import { summarize, type Summary } from './statistics.js';
import { nameOf, reasonOf, type Task, type Work } from './task.js';

export interface Effort {
  rounds: number;
  /** A task too slow for every round still has this many. */
  fewestRounds: number;
  /** What one batch should take, in its timed part. Short ones mostly escape interruption. */
  batchMs: number;
}

export const FULL: Effort = { rounds: 41, fewestRounds: 3, batchMs: 2 };
export const QUICK: Effort = { rounds: 15, fewestRounds: 1, batchMs: 1 };

/** Set-up and checks may stretch a batch, or a warm-up, by this factor before it is cut short. */
const UNTIMED_ALLOWANCE = 10;
const WARM_UP_MS = 50;
const SHORTEST_MS = 0.05;
const LARGEST_BATCH = 2048;

/** The median is in microseconds for one operation, and each sample is the mean of a batch. */
export interface Timing extends Work, Summary {
  batch: number;
}

interface Plan {
  task: Task;
  batch: number;
  rounds: number;
  samples: number[];
}

async function runBatch(task: Task, count: number): Promise<{ timed: number; wall: number }> {
  const start = performance.now();
  try {
    return { timed: await task.run(count), wall: performance.now() - start };
  } catch (cause) {
    throw new Error(`${nameOf(task)}: ${reasonOf(cause)}`, { cause });
  }
}

/** Warms a task up, and finds how large its batches should be and how many it can afford. */
async function warmUp(task: Task, effort: Effort): Promise<Plan> {
  const wallMs = effort.batchMs * UNTIMED_ALLOWANCE;
  // The first run's wall time is mostly set-up, so only its timed part counts.
  let spent = (await runBatch(task, 1)).timed;
  // The least time seen for one operation: an interruption must not shrink the batches.
  const least = { timed: Math.max(spent, SHORTEST_MS), wall: Infinity };
  let batch = 1;
  for (let warm = 0; warm < WARM_UP_MS && spent < WARM_UP_MS * UNTIMED_ALLOWANCE;) {
    const { timed, wall } = await runBatch(task, batch);
    warm += timed;
    spent += wall;
    // A browser's clock cannot be trusted below a few of its steps.
    least.timed = Math.min(least.timed, Math.max(timed, SHORTEST_MS) / batch);
    least.wall = Math.min(least.wall, wall / batch);
    const fitting = Math.min(effort.batchMs / least.timed, wallMs / least.wall, LARGEST_BATCH);
    batch = Math.max(1, Math.min(Math.round(fitting), 8 * batch));
  }
  const affordable = Math.floor((effort.rounds * wallMs * 2) / (least.timed * batch));
  const rounds = Math.min(effort.rounds, Math.max(effort.fewestRounds, affordable));
  return { task, batch, rounds, samples: [] };
}

export async function measure(
  tasks: Task[],
  effort: Effort,
  onProgress: (stage: string) => void = () => {},
): Promise<Timing[]> {
  const plans: Plan[] = [];
  for (const task of tasks) {
    onProgress(`warming up ${nameOf(task)}`);
    plans.push(await warmUp(task, effort));
  }
  for (let round = 1; round <= effort.rounds; round++) {
    onProgress(`round ${round} of ${effort.rounds}`);
    for (const { task, batch, rounds, samples } of round % 2 ? plans : plans.toReversed()) {
      // A slow task's few rounds are spread evenly over the run.
      if (samples.length >= Math.round((round * rounds) / effort.rounds)) continue;
      samples.push(((await runBatch(task, batch)).timed * 1000) / batch);
    }
  }
  return plans.map(({ task: { library, scheme, operation }, batch, samples }) => {
    return { library, scheme, operation, ...summarize(samples), batch };
  });
}
