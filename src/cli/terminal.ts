// Everything that the command prints.
import { cannot, codeOf } from './failure.js';

// A failed write reaches its callback. Without listeners it would also crash the process.
process.stdout.on('error', () => {});
process.stderr.on('error', () => {});

/** File names and key files come from strangers, and must not steer the terminal. */
export function printable(text: string): string {
  const escape = (control: string) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return text.replace(/\p{Cc}/gu, escape);
}

/** One line on standard error. */
export function report(message: string): void {
  process.stderr.write(`mqsig: ${printable(message)}\n`);
}

/** A line for a person at a terminal. Scripts are spared it. */
export function remark(message: string): void {
  if (process.stderr.isTTY) report(message);
}

/** Writes data whose loss is a failure. */
export function writeStandardOutput(data: Uint8Array | string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(data, (error) => {
      if (error) reject(cannot('write to standard output', error));
      else resolve();
    });
  });
}

/** Prints text that the reader may stop reading, as `head` does. */
export async function print(text: string): Promise<void> {
  try {
    await writeStandardOutput(`${text}\n`);
  } catch (error) {
    if (codeOf((error as Error).cause) !== 'EPIPE') throw error;
  }
}
