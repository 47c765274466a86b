import { ours } from '../harness/libraries.js';
import { judge, timingOf } from '../harness/targets.js';
import { OURS, type Operation } from '../harness/task.js';
import type { Sections } from '../report/docs.js';
import { figure, render } from '../report/table.js';
import * as tables from '../report/tables.js';
import type { Quantity } from './footprint.js';
import type { Run } from './session.js';
import { DEFAULT_SCHEME } from './targets.js';

export interface Report {
  machine: string;
  /** The versions of the peers that are installed. */
  peers: string[];
  runs: Run[];
  footprint: Quantity[];
}

const CALLS: Operation[] = [
  'keygen',
  'sign',
  'verify',
  'one-shot sign',
  'one-shot verify',
  'online sign',
];

export function startUpTimes({ runtime, timings }: Run): Quantity[] {
  return timings
    .filter(({ operation }) => operation === 'first verify')
    .map(({ library, median }) => ({
      name: `Import to first verified ${DEFAULT_SCHEME} signature: ${library}, ${runtime}`,
      unit: 'ms',
      ...judge(median / 1000, { better: 'lower', must: library === OURS ? 30 : undefined }),
    }));
}

function footprintTable(quantities: Quantity[]): string {
  const rows = quantities.map((quantity) => [
    quantity.name,
    ...tables.boundCells(quantity, ` ${quantity.unit}`),
    tables.judgedCell(quantity, ` ${quantity.unit}`),
  ]);
  return render({ head: ['Cost', 'Must', 'Goal', 'Measured'], labels: 1, rows });
}

function limitTable(runs: Run[]): string {
  const reads = runs.flatMap(({ timings }) =>
    timings.filter((t) => t.operation.startsWith('read')),
  );
  const cell = ({ timings }: Run, id: string, work: Operation, read: Operation): string => {
    const [time, limit] = [work, read].map((op) => timingOf(timings, ours(id, op))?.median);
    if (limit === undefined) return '';
    return time === undefined
      ? figure(limit)
      : `${figure(limit)} (${tables.ratioCell(time, limit)})`;
  };
  const rows = [...new Set(reads.map(({ scheme }) => scheme))].map((id) => [
    id,
    ...runs.map((run) => cell(run, id, 'sign', 'read secret key')),
    ...runs.map((run) => cell(run, id, 'verify', 'read public key')),
  ]);
  const titles = ['Secret', 'Public'].flatMap((key) => runs.map((r) => `${key} key, ${r.runtime}`));
  const head = ['µs to read (our time ÷ that)', ...titles];
  return render({ head, labels: 1, rows });
}

function timesIn(run: Run): string {
  const parts = [tables.timesTable(run.timings, CALLS), tables.skippedNote(run)];
  return parts.some(Boolean) ? tables.paragraphs(`### ${run.runtime}`, ...parts) : '';
}

export function sectionsOf({ machine, peers, runs, footprint }: Report): Sections {
  const comparisons = runs.flatMap((run) => run.comparisons);
  return {
    machine: `Machine: ${machine}. Peers: ${peers.join(', ')}.`,
    times: tables.paragraphs(...runs.map(timesIn)),
    limit: limitTable(runs),
    targets: tables.comparisonTables(runs.map((run) => ({ title: run.runtime, ...run }))),
    footprint: footprintTable(footprint),
    tally: tables.tally([...comparisons, ...footprint]),
  };
}
