// The demo's own WebAssembly module: the multipliers of csrc/lab, behind lab/exports.c.
import path from '../lab/lab.wasm';
import { messageOf } from './ui/format.ts';

interface Exports {
  memory: WebAssembly.Memory;
  lab_table(): number;
  lab_vectors(): number;
  lab_scalars(): number;
  lab_sum(): number;
  lab_name(): number;
  lab_find(): number;
  lab_combine(method: number, bits: number, count: number, length: number, repeats: number): number;
}

/** A sum of scalars times vectors, over GF(2^bits). Both are packed, and the vectors lie end to end. */
export interface Combination {
  bits: 4 | 8;
  count: number;
  scalars: Uint8Array;
  vectors: Uint8Array;
}

export class Lab {
  /** The 256 products of GF(16), a·b at 16a + b: the very bytes that the multipliers read. */
  readonly table: Uint8Array;
  private readonly memory: Uint8Array;

  constructor(private readonly wasm: Exports) {
    this.memory = new Uint8Array(wasm.memory.buffer);
    this.table = this.read(wasm.lab_table(), 256);
  }

  /** Works the combination out `repeats` times with the named multiplier, and sums the results. */
  combine(method: string, { bits, count, scalars, vectors }: Combination, repeats = 1): Uint8Array {
    const { wasm, memory } = this;
    const length = vectors.length / count;
    memory.set(new TextEncoder().encode(`${method}\0`), wasm.lab_name());
    memory.set(scalars, wasm.lab_scalars());
    memory.set(vectors, wasm.lab_vectors());
    const found = wasm.lab_find();
    if (!found || !wasm.lab_combine(found, bits, count, length, repeats)) {
      throw new Error(`lab.wasm cannot run ${method} on ${count} vectors of ${length} bytes.`);
    }
    return this.read(wasm.lab_sum(), length);
  }

  private read(address: number, length: number): Uint8Array {
    return this.memory.slice(address, address + length);
  }
}

export async function loadLab(): Promise<Lab> {
  try {
    const response = await fetch(new URL(path, import.meta.url));
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    // Not instantiateStreaming, which fails on hosts that do not know the type of a .wasm file.
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
    return new Lab(instance.exports as unknown as Exports);
  } catch (cause) {
    throw new Error(
      `This needs the page’s WebAssembly SIMD module, which did not load. ${messageOf(cause)}`,
      { cause },
    );
  }
}
