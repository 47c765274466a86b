// node build-lab.mjs OUTPUT: the shipped module's sources, with the lab's multipliers to choose from.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { compileFlags, coreSources, emcc } from '../../wasm/toolchain.mjs';
import { root } from '../install.mjs';

const sources = ['wasm', 'csrc/lab'].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith('.c'))
    .map((name) => `${folder}/${name}`),
);
emcc([
  ...compileFlags,
  ...['--no-entry', '-sSTANDALONE_WASM', '-sALLOW_MEMORY_GROWTH', '--profiling-funcs'],
  ...['-Wl,--wrap=mqsig_backend_at,--export=choose_method', 'csrc/test/ct/wasm_lab.c'],
  ...[...sources, ...coreSources(), '-o', process.argv[2]],
]);
