// Blobs, web streams, Node streams and async iterables, behind one interface.
import type { Readable } from 'node:stream';
import { invalidArgument } from './arguments.js';
import { builtin } from './host.js';

export interface Source {
  next(): PromiseLike<{ done?: boolean; value?: unknown }>;
  /** May fail or hang: nobody waits for it. */
  cancel(reason: unknown): unknown;
}

const BLOB_SLICE = 1 << 20;

const ignore = (): void => {};

/** What we have begun to read. A second reading would find nothing, and sign that. */
const claimed = new WeakSet<object>();

function claim(stream: object, problem?: string | false): void {
  problem ||= claimed.has(stream) && 'was already given to another call';
  if (problem) throw invalidArgument('message', 'an unread stream', `one that ${problem}`);
  claimed.add(stream);
}

/** By slices, since `blob.stream()` may copy all of a Blob in one go. Reads one slice ahead. */
function fromBlob(blob: Blob): Source {
  let offset = 0;
  let ahead: Promise<ArrayBuffer> | undefined;
  const read = () => blob.slice(offset, offset + BLOB_SLICE).arrayBuffer();
  return {
    async next() {
      const value = await (ahead ?? read());
      offset += value.byteLength;
      if (value.byteLength === 0) return { done: true };
      ahead = offset < blob.size ? read() : Promise.resolve(new ArrayBuffer(0));
      ahead.catch(ignore);
      return { value };
    },
    cancel: ignore,
  };
}

function wasRead(stream: ReadableStream): boolean {
  const node = builtin<{ isDisturbed?(stream: unknown): boolean }>('node:stream');
  if (node?.isDisturbed) return node.isDisturbed(stream);
  if (typeof Response !== 'function') return false;
  try {
    new Response(stream); // the web's only way to ask
    return false;
  } catch {
    return true;
  }
}

function fromWebStream(stream: ReadableStream<unknown>): Source {
  claim(stream, stream.locked ? 'is locked' : wasRead(stream) && 'was already read or cancelled');
  const reader = stream.getReader();
  return {
    async next() {
      const step = await reader.read();
      if (step.done) reader.releaseLock();
      return step;
    },
    cancel(reason) {
      reader.cancel(reason).catch(ignore);
      reader.releaseLock();
    },
  };
}

function fromNodeStream(stream: Readable): Source {
  const read = stream.readableDidRead || stream.readableEnded;
  claim(stream, read ? 'was already read' : stream.destroyed && 'was destroyed');
  // While the key is prepared no data may flow past us, and an error must wait to be read.
  stream.pause().on('error', ignore);
  const iterator = stream[Symbol.asyncIterator]();
  return { next: () => iterator.next(), cancel: () => stream.destroy() };
}

function fromIterable(iterable: AsyncIterable<unknown>): Source {
  const iterator = iterable[Symbol.asyncIterator]();
  if (typeof iterator?.next !== 'function') {
    throw invalidArgument('message', 'an async iterable', 'one that gives no iterator');
  }
  // Only an iterable that is its own iterator, such as a generator, cannot start again.
  if (iterator === (iterable as unknown)) claim(iterator);
  return { next: () => iterator.next(), cancel: () => iterator.return?.() };
}

/** Takes a message's source for one call, or gives undefined if the message is not a source. */
export function openSource(message: unknown): Source | undefined {
  if (typeof message !== 'object' || message === null || ArrayBuffer.isView(message)) {
    return undefined;
  }
  const has = (method: PropertyKey) => typeof Reflect.get(message, method) === 'function';
  if (has('getReader')) return fromWebStream(message as ReadableStream);
  if (has('arrayBuffer') && has('slice')) return fromBlob(message as Blob);
  if (!has(Symbol.asyncIterator)) return undefined;
  const isNodeStream = has('pause') && has('on') && has('destroy');
  return isNodeStream
    ? fromNodeStream(message as Readable)
    : fromIterable(message as AsyncIterable<unknown>);
}

/** The call's own error is the one to report, so a failure to cancel is dropped. */
export function cancelQuietly(source: Source, reason: unknown): void {
  new Promise((resolve) => resolve(source.cancel(reason))).catch(ignore);
}
