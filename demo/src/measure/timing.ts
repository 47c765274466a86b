// Times several jobs against each other with a browser's coarse clock.

export interface Job {
  /** Does the work `count` times. It throws if a result is wrong. */
  repeat(count: number): void | Promise<void>;
}

export const rounds = 7;
/** Not counted. JavaScript peers need them to reach the optimising compiler. */
const warmUpRounds = 3;
/** Browsers round their clock to as much as a millisecond, so single calls cannot be timed. */
export const batchMilliseconds = 25;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** Runs a job in growing bursts until a batch's time is up. Returns microseconds per call. */
async function timeBatch(job: Job): Promise<number> {
  const start = performance.now();
  let calls = 0;
  for (;;) {
    const burst = 1 + (calls >> 2);
    await job.repeat(burst);
    calls += burst;
    const elapsed = performance.now() - start;
    if (elapsed >= batchMilliseconds) return (1000 * elapsed) / calls;
  }
}

/**
 * Each job's median microseconds per call. The jobs take turns, so that a busy moment slows them
 * all alike.
 */
export async function timeJobs<J extends Job>(
  jobs: readonly J[],
  report: (fraction: number) => void,
): Promise<(J & { microseconds: number })[]> {
  const samples = jobs.map((): number[] => []);
  for (let round = 0; round < warmUpRounds + rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const sample = await timeBatch(job);
      if (round >= warmUpRounds) samples[index]!.push(sample);
      report((round + (index + 1) / jobs.length) / (warmUpRounds + rounds));
    }
  }
  return jobs.map((job, index) => ({ ...job, microseconds: median(samples[index]!) }));
}
