// The tables that the JavaScript and the native benchmark have in common.
import type { Timing } from '../harness/measure.js';
import type { Results } from '../harness/session.js';
import { timingOf, type Bounds, type Comparison, type Judged } from '../harness/targets.js';
import { nameOf, OURS, type Operation } from '../harness/task.js';
import { figure, render, times } from './table.js';

export const distinct = <T>(items: T[], key: (item: T) => string): T[] => [
  ...new Map(items.map((item) => [key(item), item])).values(),
];

function timeCell(timing?: Timing): string {
  if (!timing) return '';
  const spread = timing.samples > 1 ? ` ±${Math.round(timing.spread * 50)}%` : '';
  return figure(timing.median) + spread;
}

/** A row for each scheme and library that has any of the operations. */
export function timesTable(timings: Timing[], operations: Operation[]): string {
  const shown = timings.filter(({ operation }) => operations.includes(operation));
  const columns = operations.filter((name) => shown.some(({ operation }) => operation === name));
  const rows = distinct(shown, ({ library, scheme }) => `${library} ${scheme}`).map((subject) => [
    subject.scheme,
    subject.library,
    ...columns.map((operation) => timeCell(timingOf(shown, { ...subject, operation }))),
  ]);
  return render({ head: ['Scheme (µs)', 'Library', ...columns], labels: 2, rows });
}

export function boundCells({ better, must, goal }: Bounds, unit: string): string[] {
  const sign = better === 'higher' ? '≥' : '≤';
  return [must, goal].map((bound) =>
    bound === undefined ? '' : `${sign} ${figure(bound)}${unit}`,
  );
}

export function judgedCell(judged: Judged | undefined, unit: string): string {
  if (!judged) return '';
  // A near miss must not be rounded up to its bound.
  const nearMiss = judged.verdict === 'MISSED' && figure(judged.value) === figure(judged.must ?? 0);
  const value = (nearMiss ? judged.value.toPrecision(5) : figure(judged.value)) + unit;
  return judged.verdict === 'no target' ? value : `${value} (${judged.verdict})`;
}

function baselineCell({ ours, baseline }: Comparison): string {
  if (baseline.library === OURS) {
    return `our ${baseline.scheme === ours.scheme ? baseline.operation : baseline.scheme}`;
  }
  return baseline.scheme === ours.scheme ? baseline.library : baseline.scheme;
}

/** One table of speed-ups and one of costs, with a column for each run. */
export function comparisonTables(runs: { title: string; comparisons: Comparison[] }[]): string {
  const key = (c: Comparison): string => `${nameOf(c.ours)} ${baselineCell(c)}`;
  const all = runs.flatMap(({ comparisons }) => comparisons);
  const table = (better: Bounds['better'], relation: string): string => {
    const rows = distinct(all, key)
      .filter((comparison) => comparison.better === better)
      .map((row) => [
        row.ours.scheme,
        row.ours.operation,
        baselineCell(row),
        ...boundCells(all.find((c) => key(c) === key(row) && c.must !== undefined) ?? row, '×'),
        ...runs.map((run) =>
          judgedCell(
            run.comparisons.find((c) => key(c) === key(row)),
            '×',
          ),
        ),
      ]);
    const head = ['Scheme', 'Work', relation, 'Must', 'Goal', ...runs.map(({ title }) => title)];
    return render({ head, labels: 3, rows });
  };
  return paragraphs(table('higher', 'Times as fast as'), table('lower', 'Times as long as'));
}

export const skippedNote = ({ skipped }: Results): string =>
  skipped.map(({ library, reason }) => `- Skipped: ${library} (${reason}).`).join('\n');

export function tally(judged: Judged[]): string {
  const count = (verdict: string): number => judged.filter((j) => j.verdict === verdict).length;
  const [goals, missed] = [count('goal met'), count('MISSED')];
  const met = goals + count('met');
  const goalsSet = judged.filter(({ goal }) => goal !== undefined).length;
  if (met + missed === 0) return '';
  const ofGoals = goalsSet > 0 ? ` Goals met: ${goals} of ${goalsSet}.` : '';
  return `Targets met: ${met} of ${met + missed}.${ofGoals}`;
}

export const ratioCell = (top?: number, bottom?: number): string =>
  top === undefined || bottom === undefined ? '' : times(top / bottom);

export const paragraphs = (...parts: string[]): string => parts.filter(Boolean).join('\n\n');
