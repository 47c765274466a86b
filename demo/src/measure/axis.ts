import { formatRounded } from '../ui/format.ts';
import { range } from '../ui/range.ts';

export interface Axis {
  title: string;
  /** A bar's length means nothing on a logarithmic axis, so values there are dots. */
  mark: 'bar' | 'dot';
  /** Evenly spaced from end to end. None until there is something to show. */
  ticks: string[];
  /** From 0 to 1. */
  place(value: number): number;
}

type Values = readonly { value?: number }[];

const present = (rows: Values): number[] => rows.flatMap(({ value }) => value ?? []);

/** From zero to a round number, in at most four steps. */
export function linearAxis(title: string, rows: Values): Axis {
  const largest = Math.max(0, ...present(rows));
  if (largest === 0) return { title, mark: 'bar', ticks: [], place: () => 0 };
  const power = 10 ** Math.floor(Math.log10(largest / 4));
  const step = [1, 2, 2.5, 5, 10].map((factor) => factor * power).find((s) => 4 * s >= largest)!;
  const steps = Math.ceil(largest / step);
  const ticks = range(0, steps + 1).map((index) => formatRounded(index * step));
  return { title, mark: 'bar', ticks, place: (value) => value / (steps * step) };
}

/** Whole powers of ten. */
export function logarithmicAxis(
  title: string,
  rows: Values,
  label: (value: number) => string,
): Axis {
  const exponents = present(rows).map(Math.log10);
  if (exponents.length === 0) return { title, mark: 'dot', ticks: [], place: () => 0 };
  const first = Math.floor(Math.min(...exponents));
  const last = Math.floor(Math.max(...exponents)) + 1;
  const ticks = range(first, last + 1).map((exponent) => label(10 ** exponent));
  return {
    title,
    mark: 'dot',
    ticks,
    place: (value) => (Math.log10(value) - first) / (last - first),
  };
}
