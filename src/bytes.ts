// Copies of bytes that live in JavaScript.
import { MqsigError } from './errors.js';

/** A fresh array that owns its whole buffer: `source` zeros, or a copy of `source`. */
export function fresh(source: number | Uint8Array): Uint8Array<ArrayBuffer> {
  try {
    return new Uint8Array(source as Uint8Array);
  } catch (cause) {
    throw new MqsigError('OUT_OF_MEMORY', 'JavaScript could not allocate an array', { cause });
  }
}

/** Compares the first `length` bytes, in a time that does not depend on them. */
export function samePrefix(a: Uint8Array, b: Uint8Array, length: number): boolean {
  let difference = 0;
  for (let i = 0; i < length; i++) difference |= a[i] ^ b[i];
  return difference === 0;
}
