// What the three commands share: flags, progress, and a description of the machine.
import { arch, availableParallelism, cpus, type } from 'node:os';
import type { Selection } from './session.js';
import { check, reasonOf } from './task.js';
import { stopWorkers } from './worker.js';

export const OUTPUT_FLAGS = {
  json: { type: 'boolean', default: false },
  'write-docs': { type: 'boolean', default: false },
  help: { type: 'boolean', default: false },
} as const;

export const TIMING_FLAGS = {
  ...OUTPUT_FLAGS,
  only: { type: 'string' },
  'no-peers': { type: 'boolean', default: false },
  quick: { type: 'boolean', default: false },
} as const;

export const OUTPUT_USAGE = `  --json          print JSON in place of tables
  --write-docs    put the results of a whole run in the docs`;

export const TIMING_USAGE = `  --only PATTERN  only the tasks whose "library scheme operation" matches this regular
                  expression, and their baselines: --only 'mqsig uov-r2-Is-classic (sign|verify)'
  --no-peers      only mqsig
  --quick         fewer and shorter rounds
${OUTPUT_USAGE}`;

type TimingFlags = { only?: string } & Record<'no-peers' | 'quick' | 'write-docs', boolean>;

export function selectionOf({ only, quick, ...flags }: TimingFlags): Selection {
  const partial = only !== undefined || quick || flags['no-peers'];
  check(!(partial && flags['write-docs']), '--write-docs needs a whole run, with the peers');
  new RegExp(only ?? ''); // a bad pattern fails here, before any work
  return { only, quick, peers: !flags['no-peers'] };
}

export const describeMachine = (): string =>
  `${cpus()[0]?.model.trim() ?? 'an unknown processor'}, ` +
  `${availableParallelism()} cores, ${type()} ${arch()}`;

export function showProgress(stage: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${stage}`);
}

/** Runs a command. A failure, such as a wrong result, is a message and a failing exit code. */
export async function runCommand(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    showProgress('');
    console.error(reasonOf(error));
    process.exitCode = 1;
  } finally {
    stopWorkers();
  }
}
