// What is counted, and how many times.
import { CLASSIC_RAINBOW, PREPARED } from '../harness/libraries.js';
import { totalOf, type Counter, type Profile } from './counter.js';
import { innerLoops, type Code, type Loop } from './loops.js';

export const MULTIPLIERS = [
  'karatsuba',
  'bitsliced',
  'table-direct',
  'table-cache-line',
  'table-constant-time',
  'nibble-tables',
];
export const LIBRARY = 'library';
export const LENGTHS = [32, 1024];
/** A multiplier alone takes its field from a scheme. */
export const FIELDS = { 'GF(16)': 'rainbow-I-classic', 'GF(256)': 'rainbow-III-classic' };
const LIBRARY_SCHEMES = [...CLASSIC_RAINBOW, 'uov-r2-Is-classic', 'uov-r2-Ip-classic'];

/** Signing retries and variable-time verification differ by message, so these are means. */
const MESSAGES = 64;
/** The scalar multiplier takes many seconds for that. */
const MESSAGES_IN_LAB = 16;
const PRODUCTS = 256;
const SMALLEST_SHARE = 0.02;

export interface Count {
  /** A multiplier, or the library's own kernels. */
  code: string;
  /** A scheme, or for a multiplier alone a field. */
  subject: string;
  /** keygen, sign, verify, or a length such as "32 bytes". */
  operation: string;
  instructions: number;
  loops: (Omit<Loop, 'body'> & { instructions: number; estimatedCycles: number })[];
}

type Label = Pick<Count, 'code' | 'subject' | 'operation'>;

interface Experiment extends Label {
  flags: string[];
  iterations: number;
  withLoops: boolean;
}

function wholeScheme(code: string, subject: string): Experiment[] {
  const inLab = code !== LIBRARY;
  return PREPARED.map((operation) => ({
    code,
    subject,
    operation,
    flags: ['--scheme', subject, '--op', operation, ...(inLab ? ['--multiplier', code] : [])],
    iterations: operation === 'keygen' ? 1 : inLab ? MESSAGES_IN_LAB : MESSAGES,
    withLoops: !inLab,
  }));
}

function multiplierAlone(code: string): Experiment[] {
  return Object.entries(FIELDS).flatMap(([subject, scheme]) =>
    LENGTHS.map((bytes) => ({
      code,
      subject,
      operation: `${bytes} bytes`,
      flags: ['--scheme', scheme, '--op', 'multiply', '--multiplier', code, '--bytes', `${bytes}`],
      iterations: PRODUCTS,
      withLoops: bytes === LENGTHS.at(-1),
    })),
  );
}

export const EXPERIMENTS: Experiment[] = [
  ...LIBRARY_SCHEMES.flatMap((id) => wholeScheme(LIBRARY, id)),
  ...MULTIPLIERS.flatMap(multiplierAlone),
  ...MULTIPLIERS.flatMap((code) => CLASSIC_RAINBOW.flatMap((id) => wholeScheme(code, id))),
];

export interface Instruments {
  count: Counter;
  code: Code;
  estimate(loop: Loop): number;
}

function busiestLoops(profile: Profile, { code, estimate }: Instruments): Count['loops'] {
  return innerLoops(code, profile)
    .filter(({ share }) => share >= SMALLEST_SHARE)
    .map((loop) => {
      const { body, ...facts } = loop;
      return { ...facts, instructions: body.length, estimatedCycles: estimate(loop) };
    });
}

export function runExperiment(experiment: Experiment, instruments: Instruments): Count {
  const { flags, iterations, withLoops, ...label } = experiment;
  const profile = instruments.count(flags, iterations);
  const loops = withLoops ? busiestLoops(profile, instruments) : [];
  return { ...label, instructions: totalOf(profile), loops };
}
