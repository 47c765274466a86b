import { range } from '../ui/range.ts';

/** Round marks from 0 to at least `largest`, at most five of them. */
export function ticksUpTo(largest: number): number[] {
  const power = 10 ** Math.floor(Math.log10(largest / 4));
  const step = [1, 2, 2.5, 5, 10].map((factor) => factor * power).find((s) => 4 * s >= largest)!;
  return range(0, Math.ceil(largest / step) + 1).map((index) => index * step);
}
