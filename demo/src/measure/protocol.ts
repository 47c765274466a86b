// What the page and its worker say to each other.
import type { Job } from './timing.ts';

export type Request =
  { experiment: 'multipliers' } | { experiment: 'operations'; schemeId: string };

/** One measurement: `row` in the chart `panel`. */
export interface Timing {
  panel: string;
  row: string;
  microseconds: number;
}

export type Reply = { progress: number } | { timings: Timing[] } | { problem: string };

export type ChartJob = Job & Omit<Timing, 'microseconds'>;
