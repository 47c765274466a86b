import { join } from 'node:path';
import { output } from '../harness/tools.js';

/** Runs one of the probe programs in a fresh process, and gives the JSON that it prints. */
export const probe = <T>(name: 'start' | 'memory', args: string[], input?: string): T =>
  JSON.parse(
    output(process.execPath, [join(import.meta.dirname, `probe-${name}.js`), ...args], input),
  );
