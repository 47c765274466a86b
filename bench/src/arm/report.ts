import { CLASSIC_RAINBOW, PQCLEAN, PREPARED } from '../harness/libraries.js';
import { judge, type Judged } from '../harness/targets.js';
import type { Sections } from '../report/docs.js';
import { figure, render, times } from '../report/table.js';
import { boundCells, judgedCell, paragraphs, ratioCell, tally } from '../report/tables.js';
import { QEMU_CPU } from './counter.js';
import { FIELDS, LENGTHS, LIBRARY, MULTIPLIERS, type Count } from './experiments.js';
import { MCA_CPU } from './loops.js';

const NEON = "submitters' NEON";

/** Thousands of instructions for keygen, sign and verify: gcc 12, counted once under QEMU. */
const BASELINES: Record<string, { name: string; must: number; thousands: number[] }> = {
  'rainbow-I-classic': { name: PQCLEAN, must: 114, thousands: [1_383_000, 17_800, 17_950] },
  'rainbow-III-classic': { name: PQCLEAN, must: 114, thousands: [18_156_000, 160_500, 166_600] },
  'rainbow-V-classic': { name: PQCLEAN, must: 114, thousands: [50_965_000, 359_400, 363_300] },
  'uov-r2-Is-classic': { name: NEON, must: 1, thousands: [20_340, 508, 196] },
  'uov-r2-Ip-classic': { name: NEON, must: 1, thousands: [8_600, 270, 190] },
};

/** The best speed-ups in time on an Apple M1, from the abstracts of "Look-up the Rainbow". */
const PAPER = { multiplier: ['167.2×', '428.73×'], scheme: ['51.6×', '114.16×'] };
const [KARATSUBA, TOWER, TWO_TABLES] = ['karatsuba', 'table-constant-time', 'nibble-tables'];

export interface Comparison extends Judged {
  count: Count;
  baseline: { name: string; instructions: number };
}

export function compareWithBaselines(counts: Count[]): Comparison[] {
  return counts
    .filter(({ code }) => code === LIBRARY)
    .map((count) => {
      const { name, must, thousands } = BASELINES[count.subject];
      const instructions = 1000 * thousands[PREPARED.findIndex((op) => op === count.operation)];
      const judged = judge(instructions / count.instructions, { better: 'higher', must });
      return { count, baseline: { name, instructions }, ...judged };
    });
}

const whole = (value: number): string => Math.round(value).toLocaleString('en');

function baselineTable(comparisons: Comparison[]): string {
  const rows = comparisons.map((row) => [
    row.count.subject,
    row.count.operation,
    row.baseline.name,
    whole(row.baseline.instructions),
    whole(row.count.instructions),
    boundCells(row, '×')[0],
    judgedCell(row, '×'),
  ]);
  const head = ['Scheme', 'Work', 'Baseline', 'Its instructions', 'Ours', 'Must', 'Times fewer'];
  return paragraphs(render({ head, labels: 3, rows }), tally(comparisons));
}

type Case = readonly [subject: string, operation: string];
type Find = (code: string, ...what: Case) => number | undefined;

const productsIn = (field: string): Case[] => LENGTHS.map((bytes) => [field, `${bytes} bytes`]);
const operationsOf = (id: string): Case[] => PREPARED.map((operation) => [id, operation]);
const PRODUCTS = Object.keys(FIELDS).flatMap(productsIn);

function againstKaratsuba(find: Find, code: string, cases: Case[], unit = 1): string[] {
  return cases.map((what) => {
    const [count, baseline] = [find(code, ...what), find(KARATSUBA, ...what)];
    if (count === undefined) return '';
    const ratio = code === KARATSUBA || !baseline ? '' : ` (${times(baseline / count)})`;
    return whole(count / unit) + ratio;
  });
}

const withFigures = (labels: number) => (row: string[]) => row.slice(labels).some(Boolean);

function multiplierTable(find: Find): string {
  const rows = MULTIPLIERS.map((code) => [code, ...againstKaratsuba(find, code, PRODUCTS)]);
  const head = ['Instructions (times fewer)', ...PRODUCTS.map((what) => what.join(', '))];
  return render({ head, labels: 1, rows: rows.filter(withFigures(1)) });
}

function rainbowTable(find: Find): string {
  const rows = CLASSIC_RAINBOW.flatMap((id) =>
    [...MULTIPLIERS, LIBRARY].map((code) => [
      id,
      code,
      ...againstKaratsuba(find, code, operationsOf(id), 1000),
    ]),
  ).filter(withFigures(2));
  const head = ['Thousands (times fewer)', 'Multiplier', ...PREPARED];
  return rows.some(([, code]) => code !== LIBRARY) ? render({ head, labels: 2, rows }) : '';
}

function paperTable(find: Find): string {
  const best = (codes: string[], cases: Case[]): number =>
    Math.max(
      ...codes.flatMap((code) =>
        cases.map((what) => (find(KARATSUBA, ...what) ?? NaN) / (find(code, ...what) ?? NaN)),
      ),
    );
  const tableMethods = MULTIPLIERS.filter((code) => code.startsWith('table-'));
  const schemes = CLASSIC_RAINBOW.flatMap(operationsOf);
  const ratios = [
    best(tableMethods, PRODUCTS),
    best(tableMethods, schemes),
    best([LIBRARY], schemes),
  ];
  const rows = [
    ["The paper's multipliers alone", ...PAPER.multiplier, times(ratios[0])],
    ["Rainbow on the paper's multipliers", ...PAPER.scheme, times(ratios[1])],
    ["Rainbow on the library's kernels", '', '', times(ratios[2])],
  ];
  const head = [
    'Best ratio to Karatsuba',
    'ePrint (time)',
    'Journal (time)',
    'Here (instructions)',
  ];
  return ratios.some(Number.isNaN) ? '' : render({ head, labels: 1, rows });
}

function towerTable(find: Find): string {
  const cases = [...productsIn('GF(256)'), ...CLASSIC_RAINBOW.slice(1).flatMap(operationsOf)];
  const rows = cases.map((what) => [
    ...what,
    ...[TWO_TABLES, LIBRARY].map((code) => ratioCell(find(TOWER, ...what), find(code, ...what))),
  ]);
  const head = ['In', 'Work', 'Tower ÷ two tables', 'Tower ÷ library'];
  return render({ head, labels: 2, rows: rows.filter(withFigures(2)) });
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function multiplierLoopTable(counts: Count[]): string {
  const rows = counts
    .filter(({ code, loops }) => code !== LIBRARY && loops.length > 0)
    .map(({ code, subject, operation, loops }) => {
      const per16Bytes = (cost: (loop: Count['loops'][number]) => number): string =>
        figure(
          (loops.reduce((sum, loop) => sum + cost(loop) * loop.passes, 0) * 16) /
            parseInt(operation),
        );
      const share = loops.reduce((sum, loop) => sum + loop.share, 0);
      return [
        code,
        subject,
        percent(share),
        per16Bytes((l) => l.instructions),
        per16Bytes((l) => l.estimatedCycles),
      ];
    });
  const head = [
    'Inner loops of',
    'Field',
    'Their share',
    'Instructions for 16 bytes',
    'Estimated cycles',
  ];
  return render({ head, labels: 2, rows });
}

function kernelLoopTable(counts: Count[]): string {
  const rows = counts
    .filter(({ code }) => code === LIBRARY)
    .flatMap(({ subject, operation, loops }) =>
      loops
        .slice(0, 1)
        .map(({ symbol, share, instructions, estimatedCycles }) => [
          subject,
          operation,
          `\`${symbol}\``,
          percent(share),
          ...[instructions, estimatedCycles].map(figure),
        ]),
    );
  const head = [
    'Scheme',
    'Work',
    'Busiest loop is in',
    'Its share',
    'Instructions a pass',
    'Estimated cycles',
  ];
  return render({ head, labels: 3, rows });
}

export function sectionsOf(compiler: string, counts: Count[]): Sections {
  const find: Find = (code, subject, operation) =>
    counts.find((c) => c.code === code && c.subject === subject && c.operation === operation)
      ?.instructions;
  return {
    'arm-setting':
      `Counts and estimates, not times: ${compiler}, instructions counted on QEMU's ${QEMU_CPU}, ` +
      `cycles estimated by llvm-mca for ${MCA_CPU}.`,
    'arm-baselines': baselineTable(compareWithBaselines(counts)),
    'arm-multipliers': multiplierTable(find),
    'arm-rainbow': rainbowTable(find),
    'arm-paper': paperTable(find),
    'arm-tower': towerTable(find),
    'arm-loops': paragraphs(multiplierLoopTable(counts), kernelLoopTable(counts)),
  };
}
