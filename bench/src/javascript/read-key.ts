// The limit: the time that WASM SIMD takes just to read as many bytes as a prepared key has.
import { getScheme } from 'mqsig';
import { check, OURS, type Source, type Task, type Work } from '../harness/task.js';

const LANES = [0, 1, 2, 3, 4, 5, 6, 7];
const STEP = 16 * LANES.length;
const PAGES = 64;

/** `read` gives the XOR of the 32-bit words below `end`. Eight sums keep the loads independent. */
const READER = `(module
  (memory (export "memory") ${PAGES})
  (func (export "read") (param $end i32) (result i32)
    (local $at i32) ${LANES.map((i) => `(local $sum${i} v128)`).join(' ')}
    (loop $next
      ${LANES.map(
        (i) => `(v128.xor (local.get $sum${i}) (v128.load offset=${16 * i} (local.get $at)))
                (local.set $sum${i})`,
      ).join('\n')}
      (local.tee $at (i32.add (local.get $at) (i32.const ${STEP})))
      (br_if $next (i32.lt_u (local.get $end))))
    ${LANES.map((i) => `(local.get $sum${i})`).join(' ')} ${'(v128.xor) '.repeat(LANES.length - 1)}
    (local.set $sum0)
    ${[0, 1, 2, 3].map((i) => `(i32x4.extract_lane ${i} (local.get $sum0))`).join(' ')}
    (i32.xor) (i32.xor) (i32.xor)))`;

interface Reader {
  memory: WebAssembly.Memory;
  read(end: number): number;
}

async function loadReader(): Promise<Reader> {
  const wabt = await (await import('wabt')).default();
  const { buffer } = wabt.parseWat('reader', READER).toBinary({});
  const { instance } = await WebAssembly.instantiate(new Uint8Array(buffer));
  const reader = instance.exports as unknown as Reader;
  for (let page = 0; page < PAGES; page++) {
    crypto.getRandomValues(new Uint8Array(reader.memory.buffer, page << 16, 1 << 16));
  }
  return reader;
}

/** A short key is prepared by expanding it to the classic one. */
export const classicOf = (id: string): string =>
  id.replace(/(circumzenithal|compressed|pkc|pkc-skc)$/, 'classic');

function readTask(work: Work, { memory, read }: Reader): Task {
  const { publicKey, secretKey } = getScheme(classicOf(work.scheme)).lengths;
  const length = work.operation === 'read public key' ? publicKey : secretKey;
  const end = Math.ceil(length / STEP) * STEP;
  const expected = new Int32Array(memory.buffer, 0, end / 4).reduce((a, b) => a ^ b);
  return {
    ...work,
    async run(count) {
      let wrong = read(end) ^ expected;
      const start = performance.now();
      for (let i = 0; i < count; i++) wrong |= read(end) ^ expected;
      const ms = performance.now() - start;
      check(wrong === 0, 'did not read every byte');
      return ms;
    },
  };
}

export function readingSource(ids: readonly string[]): Source {
  const works = ids.flatMap((scheme): Work[] => [
    { library: OURS, scheme, operation: 'read secret key' },
    { library: OURS, scheme, operation: 'read public key' },
  ]);
  return {
    library: 'the key reader',
    works,
    async open() {
      const reader = await loadReader();
      return works.map((work) => readTask(work, reader));
    },
  };
}
