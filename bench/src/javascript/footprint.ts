// What the package costs besides time: bytes to download, and WASM memory.
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { schemeIds } from 'mqsig';
import { root } from '../../../scripts/install.mjs';
import { showProgress } from '../harness/command.js';
import { matches, type Selection } from '../harness/session.js';
import { judge, type Judged } from '../harness/targets.js';
import { probe } from './probe.js';

export interface Quantity extends Judged {
  name: string;
  unit: string;
}

const APP = `import { uov_r2_Is_pkc as scheme } from 'mqsig';
const { publicKey, secretKey } = await scheme.keygen();
console.log(await scheme.verify(await scheme.sign('hello', secretKey), 'hello', publicKey));`;

async function bundleSize(): Promise<Quantity> {
  const { outputFiles } = await build({
    stdin: { contents: APP, resolveDir: root },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  const kilobytes = gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000;
  const name = 'An app that imports one scheme, minified and gzipped';
  return { name, unit: 'kB', ...judge(kilobytes, { better: 'lower', must: 75, goal: 50 }) };
}

function memoryOf(id: string, calls: number): { before: number; after: number } {
  showProgress(`memory of ${id}`);
  return probe('memory', [id, String(calls)]);
}

function largestMemory(): Quantity {
  const [largest] = schemeIds
    .filter((id) => id.split('-').includes('V'))
    .map((id) => ({ id, bytes: memoryOf(id, 0).after }))
    .sort((a, b) => b.bytes - a.bytes);
  const name = `WASM memory for a level V key pair, at its largest (${largest.id})`;
  return { name, unit: 'MiB', ...judge(largest.bytes / 2 ** 20, { better: 'lower', must: 24 }) };
}

function memoryGrowth(calls: number): Quantity {
  const id = 'uov-r2-V-classic';
  const { before, after } = memoryOf(id, calls);
  const name = `Growth of WASM memory over ${calls.toLocaleString('en')} calls (${id})`;
  return { name, unit: 'bytes', ...judge(after - before, { better: 'lower', must: 0 }) };
}

export async function measureFootprint(selection: Selection): Promise<Quantity[]> {
  const quantities = matches('bundle', selection) ? [await bundleSize()] : [];
  if (matches('memory', selection)) {
    quantities.push(largestMemory(), memoryGrowth(selection.quick ? 2000 : 100_000));
  }
  return quantities;
}
