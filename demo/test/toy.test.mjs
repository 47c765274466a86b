// The toy scheme outside the browser, over many keys: the page shows only one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { sum, times } from './gf16.mjs';

const modules = ['see/toy/algebra', 'see/toy/scheme', 'see/toy/stages', 'ui/nibbles'];
const contents = modules.map((name) => `export * from '../src/${name}.ts';`).join('');
const [bundle] = buildSync({
  stdin: { contents, resolveDir: import.meta.dirname },
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;
const { Algebra, makeToyKey, seededNibbles, signToy, walks } = await import(
  `data:text/javascript,${encodeURIComponent(bundle.text)}`
);
const algebra = new Algebra(Uint8Array.from({ length: 256 }, (_, i) => times(i >> 4, i & 15)));

for (const { name, layers } of walks) {
  test(`${name}: signatures solve the public equations, also after a singular system`, () => {
    let discarded = 0;
    for (let seed = 0; seed < 150; seed++) {
      const random = seededNibbles(seed);
      const key = makeToyKey(algebra, layers, random);
      const target = key.publicForms.map(random);
      const signature = signToy(algebra, key, target, random);
      const { w } = signature;
      const value = (form) =>
        sum(form.flatMap((row, i) => row.map((c, j) => times(c, times(w[i], w[j])))));
      assert.deepEqual(key.publicForms.map(value), target, `seed ${seed}`);
      discarded += signature.discarded;
    }
    assert.ok(discarded > 0);
  });
}
