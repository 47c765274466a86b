// Which rows of the table each of csrc/lab's look-up multipliers reads.
import { range } from '../../ui/range.ts';

export interface Fetch {
  name: string;
  /** Its name in csrc/lab. */
  method: string;
  text: string;
  rowsRead(scalar: number): number[];
}

export const rowBytes = 16;

export const fetches: readonly [Fetch, Fetch, Fetch] = [
  {
    name: 'Direct',
    method: 'table-direct',
    text: 'Load the row at the scalar’s index. That is one load, but its address is the secret.',
    rowsRead: (scalar) => [scalar],
  },
  {
    name: 'Cache-line',
    method: 'table-cache-line',
    text: 'Load a row from each 128-byte half and keep the right one. On an Apple M1 the halves are whole cache lines, so both are always touched.',
    rowsRead: (scalar) => [scalar % 8, 8 + (scalar % 8)],
  },
  {
    name: 'Constant-time',
    method: 'table-constant-time',
    text: 'Load all 16 rows and keep the right one with a mask. The addresses are the same for every scalar.',
    rowsRead: () => range(0, 16),
  },
];

export function linesTouched(fetch: Fetch, scalar: number, lineBytes: number): number[] {
  const lines = fetch.rowsRead(scalar).map((row) => Math.floor((row * rowBytes) / lineBytes));
  return [...new Set(lines)].sort((a, b) => a - b);
}

/** The scalars that someone who sees only cache lines cannot tell from this one. */
export function lookAlikes(fetch: Fetch, scalar: number, lineBytes: number): number[] {
  const trace = (other: number) => linesTouched(fetch, other, lineBytes).join();
  return range(0, 16).filter((other) => trace(other) === trace(scalar));
}
