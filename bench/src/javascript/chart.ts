// A dot plot of one run on a logarithmic scale: a panel for each operation, a row for each scheme.
import {
  against,
  CLASSIC_RAINBOW,
  CLASSIC_UOV,
  LIBOQS_JS,
  ours,
  PQCLEAN,
} from '../harness/libraries.js';
import { timingOf } from '../harness/targets.js';
import type { Operation, Work } from '../harness/task.js';
import { figure } from '../report/table.js';
import type { Run } from './session.js';
import { DEFAULT_SCHEME } from './targets.js';

const SCHEMES = [...CLASSIC_RAINBOW, ...CLASSIC_UOV, DEFAULT_SCHEME];
const [LEFT, TOP, ROW, PANEL, GAP] = [150, 104, 30, 240, 34];
const BOTTOM = TOP + SCHEMES.length * ROW;
const [WIDTH, HEIGHT] = [LEFT + 3 * (PANEL + GAP), BOTTOM + 50];
const [BLUE, ORANGE, GREY, FAINT] = ['#0b62c4', '#d9730d', '#57606a', '#e4e7eb'];

interface Panel {
  operation: Operation;
  oneShot?: Operation;
  read?: Operation;
}

const PANELS: Panel[] = [
  { operation: 'keygen' },
  { operation: 'sign', oneShot: 'one-shot sign', read: 'read secret key' },
  { operation: 'verify', oneShot: 'one-shot verify', read: 'read public key' },
];

const text = (x: number, y: number, words: string, style = ''): string =>
  `<text x="${x}" y="${y}" ${style}>${words}</text>`;

const MARKS = {
  limit: (x: number, y: number) =>
    `<path d="M${x} ${y - 6}v12" stroke="${GREY}" stroke-width="2"/>`,
  peer: (x: number, y: number) => `<path d="M${x - 5} ${y - 5}h10v10h-10z" fill="${ORANGE}"/>`,
  oneShot: (x: number, y: number) =>
    `<circle cx="${x}" cy="${y}" r="4.5" fill="#fff" stroke="${BLUE}"/>`,
  prepared: (x: number, y: number) => `<circle cx="${x}" cy="${y}" r="5" fill="${BLUE}"/>`,
  ed25519: (x: number, y: number, reach = 7) =>
    `<path d="M${x} ${y - reach}v${2 * reach}" stroke="${GREY}" stroke-dasharray="3 3"/>`,
};

const LEGEND: [keyof typeof MARKS, number, string][] = [
  ['prepared', 22, 'mqsig (prepared key)'],
  ['oneShot', 192, 'mqsig, one-shot'],
  ['peer', 326, 'PQClean (Rainbow, native), liboqs-js (UOV)'],
  ['limit', 630, 'only reading the key'],
  ['ed25519', 796, 'node:crypto Ed25519'],
];

function timeLabel(microseconds: number): string {
  const step = Math.min(2, Math.max(0, Math.floor(Math.log10(microseconds) / 3)));
  return `${figure(microseconds / 1000 ** step)} ${['µs', 'ms', 's'][step]}`;
}

function drawPanel({ timings }: Run, { operation, oneShot, read }: Panel, left: number): string[] {
  const time = (work?: Work): number | undefined => work && timingOf(timings, work)?.median;
  const rows = SCHEMES.map((id) => ({
    limit: time(read && ours(id, read)),
    peer: time(against(id.startsWith('uov') ? LIBOQS_JS : PQCLEAN, id, operation).baseline),
    oneShot: time(oneShot && ours(id, oneShot)),
    prepared: time(ours(id, operation)),
  }));
  const ed25519 = time({ library: 'node:crypto', scheme: 'Ed25519', operation });
  const logs = [ed25519, ...rows.flatMap(Object.values)].filter(Boolean).map(Math.log10);
  const [low, high] = [Math.floor(Math.min(...logs)), Math.ceil(Math.max(...logs))];
  const x = (value: number): number =>
    Math.round(left + ((Math.log10(value) - low) / (high - low)) * PANEL);

  const parts = [text(left, TOP - 12, operation, 'font-weight="bold"')];
  for (let power = low; power <= high; power++) {
    const at = x(10 ** power);
    parts.push(`<path d="M${at} ${TOP}V${BOTTOM}" stroke="${FAINT}"/>`);
    const label = text(
      at,
      BOTTOM + 16,
      timeLabel(10 ** power),
      'text-anchor="middle" font-size="10"',
    );
    const crowded = high - low > 5 && (power - low) % 2 === 1;
    if (power < high && !crowded) parts.push(label);
  }
  if (ed25519) parts.push(MARKS.ed25519(x(ed25519), (TOP + BOTTOM) / 2, (BOTTOM - TOP) / 2));
  rows.forEach((row, index) => {
    const y = TOP + (index + 0.5) * ROW;
    parts.push(`<path d="M${left} ${y}h${PANEL}" stroke="${FAINT}"/>`);
    for (const [mark, value] of Object.entries(row)) {
      if (value) parts.push(MARKS[mark as keyof typeof row](x(value), y));
    }
  });
  return parts;
}

export function drawChart(run: Run): string {
  const title = `Median time of one operation in ${run.runtime}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#1f2328">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    text(16, 28, title, 'font-size="17" font-weight="bold"'),
    ...LEGEND.flatMap(([mark, x, words]) => [MARKS[mark](x, 54), text(x + 11, 58, words)]),
    ...SCHEMES.map((id, index) => text(16, TOP + (index + 0.5) * ROW + 4, id)),
    ...PANELS.flatMap((panel, index) => drawPanel(run, panel, LEFT + index * (PANEL + GAP))),
    text(
      LEFT,
      HEIGHT - 12,
      'Each grid line is ten times the last. Left is faster.',
      `fill="${GREY}"`,
    ),
    '</svg>\n',
  ].join('\n');
}
