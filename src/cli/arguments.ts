// Turns the words of a command line into checked options, with errors in our own words.
import { parseArgs } from 'node:util';

const OPTIONS = {
  force: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  key: { type: 'string' },
  out: { type: 'string' },
  scheme: { type: 'string' },
  signature: { type: 'string' },
  version: { type: 'boolean' },
} as const;

export type OptionName = keyof typeof OPTIONS;
export type Options = {
  readonly [N in OptionName]?: (typeof OPTIONS)[N]['type'] extends 'string' ? string : true;
};

export function usageError(message: string): Error {
  return new Error(`${message} (see mqsig --help)`);
}

const isOptionName = (name: string): name is OptionName => Object.hasOwn(OPTIONS, name);

export function parseArguments(args: string[]): { options: Options; operands: string[] } {
  const { tokens, positionals } = parseArgs({
    args,
    options: OPTIONS,
    strict: false,
    tokens: true,
  });
  const options: Record<string, string | true> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!isOptionName(name)) throw usageError(`unknown option ${rawName}`);
    if (OPTIONS[name].type === 'boolean') {
      if (value !== undefined) throw usageError(`${rawName} takes no value`);
    } else {
      const tookNextOption = !inlineValue && value?.startsWith('--');
      if (!value || tookNextOption) throw usageError(`${rawName} needs a value`);
      if (name in options) throw usageError(`${rawName} is given twice`);
    }
    options[name] = value ?? true;
  }
  return { options, operands: positionals };
}
