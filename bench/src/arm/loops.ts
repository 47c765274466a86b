// Finds the inner loops of a profile in the program's code, and has llvm-mca estimate their cycles.
import { check } from '../harness/task.js';
import { output } from '../harness/tools.js';
import { INSTRUCTION_BYTES, totalOf, type Profile } from './counter.js';

export interface Instruction {
  text: string;
  /** The function that holds it. */
  symbol: string;
  /** Where it branches to, if it does. */
  target?: number;
}

export type Code = Map<number, Instruction>;

export interface Loop {
  symbol: string;
  body: string[];
  /** Passes through the loop in one operation. */
  passes: number;
  /** Its share of the operation's instructions. */
  share: number;
}

export function disassemble(program: string): Code {
  const code: Code = new Map();
  let symbol = '';
  const listing = output('aarch64-linux-gnu-objdump', ['-d', '--no-show-raw-insn', program]);
  for (const line of listing.split('\n')) {
    symbol = /^[\da-f]+ <([^.>]+)/.exec(line)?.[1] ?? symbol;
    const [, address, words] = /^ *([\da-f]+):\t(.*?)\s*(\/\/.*)?$/.exec(line) ?? [];
    if (!words) continue;
    const target = /^(b|b\.\w+|[ct]bn?z)\t.*?([\da-f]+) <.*>$/.exec(words)?.[2];
    const text = words.replace(/[\da-f]+ <.*>$/, 'start');
    code.set(parseInt(address, 16), {
      text,
      symbol,
      target: target ? parseInt(target, 16) : undefined,
    });
  }
  return code;
}

/** The innermost loops that call nothing, busiest first. A body leaves out its rare paths. */
export function innerLoops(code: Code, profile: Profile): Loop[] {
  const total = totalOf(profile);
  const loops: Loop[] = [];
  for (const [end, passes] of profile) {
    const { target, symbol } = code.get(end) ?? {};
    if (passes < 1 || target === undefined || target > end || !symbol) continue;
    if (code.get(target)?.symbol !== symbol) continue;
    const length = (end - target) / INSTRUCTION_BYTES + 1;
    const range = Array.from({ length }, (_, i) => target + i * INSTRUCTION_BYTES);
    const runs = (address: number): number => profile.get(address) ?? 0;
    const usual = range.filter((address) => runs(address) > passes / 2);
    const body = usual.map((address) => code.get(address)?.text ?? '');
    const holdsLoop = usual.some((at) => at < end && (code.get(at)?.target ?? Infinity) <= at);
    const holdsBusier = usual.some((address) => runs(address) > 1.5 * passes);
    if (holdsLoop || holdsBusier || body.some((text) => /^(bl|blr|ret)\b/.test(text))) continue;
    loops.push({ symbol, body, passes, share: (body.length * passes) / total });
  }
  return loops.sort((a, b) => b.share - a.share);
}

export const MCA_CPU = 'apple-m1';

/** The cycles of one pass, in a steady state with every load a cache hit. */
export function estimateCycles(mca: string, { body }: Loop): number {
  const passes = 200;
  const flags = ['-mtriple=aarch64', `-mcpu=${MCA_CPU}`, `-iterations=${passes}`];
  const summary = output(mca, flags, `start:\n${body.join('\n')}\n`);
  const [instructions, cycles] = ['Instructions', 'Total Cycles'].map((name) =>
    Number(new RegExp(`^${name}: +(\\d+)`, 'm').exec(summary)?.[1]),
  );
  check(instructions === body.length * passes, 'llvm-mca did not take the whole loop');
  return cycles / passes;
}
