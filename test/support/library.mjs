// Copies of the built library with a module instance of their own, which a test can look into.
import { readFileSync } from 'node:fs';

export const wasmBytes = readFileSync(new URL('../../dist/mqsig.wasm', import.meta.url));
export const wasmModule = new WebAssembly.Module(wasmBytes);

let copies = 0;

/** A copy that has not loaded its module yet. */
export function unusedLibrary(entry = 'index') {
  return import(new URL(`../../dist/${entry}.js?copy=${copies++}`, import.meta.url).href);
}

/**
 * A started copy and its memory. `wrap` may replace some exports, to watch or to disturb them.
 */
export async function openLibrary({ wasm = wasmModule, wrap = () => ({}) } = {}) {
  const library = await unusedLibrary('no-inline');
  library.configure({ wasm });
  const { Instance } = WebAssembly;
  let exports;
  WebAssembly.Instance = function (module, imports) {
    ({ exports } = new Instance(module, imports));
    return { exports: { ...exports, ...wrap(exports) } };
  };
  try {
    const scheme = library.rainbow_I_classic;
    (await scheme.verifier(new Uint8Array(scheme.lengths.publicKey))).dispose();
  } finally {
    WebAssembly.Instance = Instance;
  }
  return { ...library, memory: exports.memory };
}

function readNumber(bytes, at) {
  for (let value = 0, shift = 0; ; shift += 7) {
    value |= (bytes[at] & 127) << shift;
    if (bytes[at++] < 128) return [value, at];
  }
}

/** The shipped module, with a memory that cannot grow past `limit` bytes. */
export function moduleWithMemoryLimit(limit) {
  const MEMORY_SECTION = 5;
  const threeBytes = (n) => [(n & 127) | 128, ((n >> 7) & 127) | 128, n >> 14];
  for (let at = 8; ;) {
    const [size, body] = readNumber(wasmBytes, at + 1);
    if (wasmBytes[at] === MEMORY_SECTION) {
      const [initial] = readNumber(wasmBytes, body + 2);
      const section = [MEMORY_SECTION, 8, 1, 1, ...threeBytes(initial), ...threeBytes(limit >> 16)];
      const parts = [
        wasmBytes.subarray(0, at),
        Buffer.from(section),
        wasmBytes.subarray(body + size),
      ];
      return new WebAssembly.Module(Buffer.concat(parts));
    }
    at = body + size;
  }
}

/** The module's own interface (wasm/exports.c), for what the API rightly does not offer. */
export function rawModule(id, hostDigest = () => {}) {
  const { exports } = new WebAssembly.Instance(wasmModule, {
    mqsig: { host_digest: hostDigest, host_keystream: () => false },
    env: { emscripten_notify_memory_growth() {} },
  });
  exports._initialize?.();
  const view = (address, length) => new Uint8Array(exports.memory.buffer, address, length);
  const put = (bytes) => {
    const address = exports.mq_allocate(bytes.length + 1);
    view(address, bytes.length).set(bytes);
    return address;
  };
  const scheme = exports.mq_scheme(put(Buffer.from(`${id}\0`)));
  const names =
    'seed entropy publicKey secretKey signature signingKey verifyingKey token state pairedKey';
  const sizes = Object.fromEntries(
    names.split(' ').map((name, which) => [name, exports.mq_size(scheme, which)]),
  );
  const absorb = (message) => {
    const state = exports.mq_allocate(sizes.state);
    exports.mq_message_start(scheme, state);
    exports.mq_message_update(state, put(message), message.length);
    return state;
  };
  return { ...exports, scheme, sizes, view, put, absorb };
}
