#!/usr/bin/env node
// The mqsig command. It uses the public API only.
import { createRequire } from 'node:module';
import { type OptionName, type Options, parseArguments, usageError } from './arguments.js';
import { keygen, list, sign, verify } from './commands.js';
import { BadSignature, reasonOf } from './failure.js';
import { HELP } from './help.js';
import { print, report } from './terminal.js';

interface Command {
  readonly run: (options: Options, file: string) => Promise<void>;
  readonly accepts: readonly OptionName[];
  readonly takesFile: boolean;
}

const COMMANDS = new Map<string, Command>([
  ['list', { run: list, accepts: [], takesFile: false }],
  ['keygen', { run: keygen, accepts: ['scheme', 'out', 'force'], takesFile: false }],
  ['sign', { run: sign, accepts: ['key', 'signature', 'force'], takesFile: true }],
  ['verify', { run: verify, accepts: ['key', 'signature'], takesFile: true }],
]);

function version(): string {
  return (createRequire(import.meta.url)('mqsig/package.json') as { version: string }).version;
}

async function main(args: string[]): Promise<void> {
  const { options, operands } = parseArguments(args);
  const [name, ...files] = operands;
  // A script may pass on a stranger's file name. `verify ... --help` must not then exit with 0.
  const asksForText = options.help ?? options.version;
  if (asksForText && name === 'verify' && options.key !== undefined) {
    throw usageError('verify takes no --help or --version together with --key');
  }
  if (options.help || name === 'help') return print(HELP);
  if (options.version) return print(version());

  const command = COMMANDS.get(name);
  if (!command) {
    const problem = operands.length === 0 ? 'no command is given' : `unknown command ${name}`;
    throw usageError(`${problem}: use ${[...COMMANDS.keys()].join(', ')}`);
  }
  const stray = (Object.keys(options) as OptionName[]).find((o) => !command.accepts.includes(o));
  if (stray) throw usageError(`${name} takes no --${stray}`);
  if (!command.takesFile && files.length > 0)
    throw usageError(`${name} takes no FILE, but got ${files[0]}`);
  if (command.takesFile && !files[0]) throw usageError(`${name} needs a FILE`);
  if (files.length > 1) throw usageError(`${name} takes one FILE, not ${files.length}`);
  return command.run(options, files[0]);
}

// Success must be earned: a run that stops short for any reason is no good signature.
process.exitCode = 2;
// Node's own status for a crash is 1, which would mean a bad signature.
process.on('uncaughtException', (error) => {
  report(reasonOf(error));
  process.exit(2);
});
main(process.argv.slice(2)).then(
  () => (process.exitCode = 0),
  (error: unknown) => {
    report(reasonOf(error));
    process.exitCode = error instanceof BadSignature ? 1 : 2;
  },
);
