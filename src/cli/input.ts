// Files and standard input, read alike.
import { type BigIntStats, fstatSync, openSync, read } from 'node:fs';
import { isatty } from 'node:tty';
import { promisify } from 'node:util';
import { cannot } from './failure.js';

/** The path that stands for standard input or output. */
export const STANDARD_STREAM = '-';

const CHUNK_BYTES = 1 << 20;
const readInto = promisify(read);

export interface Input {
  readonly name: string;
  readonly stats: BigIntStats;
  /** Known for regular files only, and then a hint: the file may still grow. */
  readonly size: number | undefined;
  readonly isTerminal: boolean;
  /** Can be read once. A chunk is valid until the next is asked for. */
  readonly chunks: AsyncIterable<Uint8Array>;
}

/** Two buffers take turns, so that a regular file is read while the last chunk is hashed. */
async function* readChunks(descriptor: number, readAhead: boolean): AsyncGenerator<Uint8Array> {
  const fill = (buffer: Uint8Array) => readInto(descriptor, buffer, 0, CHUNK_BYTES, null);
  let spare: Uint8Array = new Uint8Array(CHUNK_BYTES);
  let pending = fill(new Uint8Array(CHUNK_BYTES));
  for (;;) {
    const { buffer, bytesRead } = await pending;
    if (bytesRead === 0) return;
    // A read from a pipe may never return, and would keep us from exiting early.
    const next = readAhead ? fill(spare) : undefined;
    next?.catch(() => {}); // thrown above, if the reader comes back
    yield buffer.subarray(0, bytesRead);
    pending = next ?? fill(spare);
    spare = buffer;
  }
}

async function* chunksOf(name: string, descriptor: number, isFile: boolean) {
  try {
    // Standard input may be a non-blocking pipe, which only Node's own stream can wait on.
    if (descriptor === 0 && !isFile) yield* process.stdin as AsyncIterable<Uint8Array>;
    else yield* readChunks(descriptor, isFile);
  } catch (error) {
    throw cannot(`read ${name}`, error);
  }
}

/** Opens a file for the rest of the run. */
export function openInput(path: string): Input {
  const name = path === STANDARD_STREAM ? 'standard input' : path;
  try {
    const descriptor = path === STANDARD_STREAM ? 0 : openSync(path, 'r');
    const stats = fstatSync(descriptor, { bigint: true });
    if (stats.isDirectory()) throw new Error('it is a directory');
    return {
      name,
      stats,
      size: stats.isFile() ? Number(stats.size) : undefined,
      isTerminal: isatty(descriptor),
      chunks: chunksOf(name, descriptor, stats.isFile()),
    };
  } catch (error) {
    throw cannot(`read ${name}`, error);
  }
}

/** The whole of an input, or undefined as soon as it proves longer than `limit` bytes. */
export async function readAtMost(input: Input, limit: number): Promise<Buffer | undefined> {
  if ((input.size ?? 0) > limit) return undefined;
  const pieces: Buffer[] = [];
  let length = 0;
  for await (const chunk of input.chunks) {
    length += chunk.length;
    if (length > limit) return undefined;
    pieces.push(Buffer.from(chunk));
  }
  return Buffer.concat(pieces);
}
