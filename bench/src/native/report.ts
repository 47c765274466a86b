import { LEVELS, ours, PREPARED } from '../harness/libraries.js';
import type { Results } from '../harness/session.js';
import { timingOf } from '../harness/targets.js';
import type { Operation, Work } from '../harness/task.js';
import type { Sections } from '../report/docs.js';
import { figure, render } from '../report/table.js';
import * as tables from '../report/tables.js';
import { CORE, SOLVER_TRIALS } from './tasks.js';

export interface Report extends Results {
  machine: string;
  compiler: string;
  backend: string;
  peers: string[];
}

/** The MQ-Sign slides' AVX2 cycles at levels I, III and V, on a Core i7 of this many per µs. */
const SLIDES_CLOCK = 3400;
const SLIDES_VERIFY = [71_267, 232_377, 401_412];
const SLIDES = {
  ss: { keygen: [6_046_385, 25_506_351, 62_972_759], sign: [154_645, 378_634, 471_085] },
  // The level I figure for keygen was not legible in our copy.
  rs: { keygen: [undefined, 38_802_327, 95_016_980], sign: [174_790, 447_656, 626_373] },
  sr: { keygen: [10_222_889, 43_634_459, 104_441_512], sign: [166_987, 417_445, 630_000] },
  rr: { keygen: [13_493_778, 56_071_342, 138_481_524], sign: [184_761, 491_738, 708_415] },
};

type Median = (work: Work) => number | undefined;
const cell = (value?: number): string => (value === undefined ? '' : figure(value));

function slidesTable(median: Median): string {
  const rows = Object.entries(SLIDES).flatMap(([form, { keygen, sign }]) =>
    LEVELS.flatMap((level, i) => {
      const id = `mq-sign-${form}-${level}`;
      const [online, full] = [median(ours(id, 'online sign')), median(ours(id, 'sign'))];
      if (full === undefined) return [];
      const pairs = [keygen[i], sign[i], SLIDES_VERIFY[i]].flatMap((cycles, op) => [
        cell(median(ours(id, PREPARED[op]))),
        cycles === undefined ? '' : `${figure(cycles / SLIDES_CLOCK)} (${figure(cycles / 1000)}k)`,
      ]);
      return [[id, ...pairs, cell(online), tables.ratioCell(full, online)]];
    }),
  );
  const head = [
    'Scheme (µs)',
    ...PREPARED.flatMap((op) => [op, 'slides (cycles)']),
    'online sign',
    'sign ÷ online',
  ];
  return render({ head, labels: 1, rows });
}

function solverTable(median: Median): string {
  const rows = SOLVER_TRIALS.flatMap((scheme) => {
    const time = (operation: Operation) => median({ library: CORE, scheme, operation });
    const [plain, block] = [time('sign'), time('block sign')];
    return (plain ?? block)
      ? [[scheme, cell(plain), cell(block), tables.ratioCell(block, plain)]]
      : [];
  });
  return render({
    head: ['Scheme (µs)', 'Elimination', 'Block inversion', 'Ratio'],
    labels: 1,
    rows,
  });
}

export function sectionsOf(report: Report): Sections {
  const { machine, compiler, backend, peers, timings, comparisons } = report;
  const median: Median = (work) => timingOf(timings, work)?.median;
  // The peers have no prepared keys, and for classic keys need none.
  const calls = timings
    .filter(({ library }) => library !== CORE)
    .map((t) => ({ ...t, operation: t.operation.replace('one-shot ', '') as Operation }));
  return {
    machine: `Machine: ${machine}; ${compiler}; back end \`${backend}\`. Peers: ${peers.join(', ')}.`,
    times: tables.paragraphs(
      tables.timesTable(calls, [...PREPARED, 'online sign', 'two-thread keygen']),
      tables.skippedNote(report),
    ),
    targets: tables.paragraphs(
      tables.comparisonTables([{ title: 'Measured', comparisons }]),
      tables.tally(comparisons),
    ),
    slides: slidesTable(median),
    solver: solverTable(median),
  };
}
