import type { Timing } from './measure.js';
import { nameOf, type Work } from './task.js';

export interface Bounds {
  /** Whether a value should be at least its bounds, or at most. */
  better: 'higher' | 'lower';
  must?: number;
  goal?: number;
}

/** With `higher`, the value is the baseline's time over ours. With `lower` it is the inverse. */
export interface Target extends Bounds {
  ours: Work;
  baseline: Work;
}

export type Verdict = 'goal met' | 'met' | 'MISSED' | 'no target';

export interface Judged extends Bounds {
  value: number;
  verdict: Verdict;
}

export interface Comparison extends Target, Judged {}

export function judge(value: number, { better, must, goal }: Bounds): Judged {
  const reaches = (bound: number): boolean =>
    better === 'higher' ? value >= bound : value <= bound;
  let verdict: Verdict = 'no target';
  if (must !== undefined) verdict = reaches(must) ? 'met' : 'MISSED';
  if (goal !== undefined && reaches(goal)) verdict = 'goal met';
  return { better, must, goal, value, verdict };
}

export const timingOf = (timings: Timing[], work: Work): Timing | undefined =>
  timings.find((timing) => nameOf(timing) === nameOf(work));

/** Judges the targets whose two sides were both measured. */
export function compare(targets: Target[], timings: Timing[]): Comparison[] {
  return targets.flatMap((target) => {
    const ours = timingOf(timings, target.ours)?.median;
    const baseline = timingOf(timings, target.baseline)?.median;
    if (ours === undefined || baseline === undefined) return [];
    const ratio = target.better === 'higher' ? baseline / ours : ours / baseline;
    return { ...target, ...judge(ratio, target) };
  });
}
