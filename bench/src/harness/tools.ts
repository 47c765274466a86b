// Builds the native programs, in .cache/, where the next run finds them.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/install.mjs';
import type { Ask } from './remote.js';
import { startWorker } from './worker.js';

export const cache = join(root, '.cache/bench');

/** Runs a program to its end, and gives its output. A failure shows what the program said. */
export function output(program: string, args: string[], input?: string): string {
  const options = { cwd: root, encoding: 'utf8', input, maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  if (error) throw new Error(`${program} cannot be run: is it installed? (${error.message})`);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed\n${stdout}${stderr}`);
  return stdout;
}

const CRATES = { pqclean: 'pqcrypto-rainbow', liboqs: 'oqs-sys' };
const MANIFEST = join(root, 'bench/peers/Cargo.toml');

export function crateVersion(name: keyof typeof CRATES): string {
  const pin = new RegExp(`^${CRATES[name]} = \\{ version = "=(.*?)"`, 'm');
  return `${CRATES[name]} ${pin.exec(readFileSync(MANIFEST, 'utf8'))?.[1]}`;
}

export function startPeer(name: keyof typeof CRATES): Ask {
  const target = join(cache, 'cargo');
  const where = ['--manifest-path', MANIFEST, '--target-dir', target];
  const what = ['--release', '--bin', name, '--features', CRATES[name]];
  output('cargo', ['--version']); // says plainly if there is none
  output('nice', ['cargo', 'build', ...where, ...what]);
  return startWorker(join(target, 'release', name));
}

/** Builds mqsig-bench as a user would, and gives its path and its compiler's version. */
export function buildBench(folder: string, cmakeOptions: string[] = []) {
  const build = join(cache, folder);
  output('cmake', ['-S', 'csrc', '-B', build, ...cmakeOptions]);
  output('nice', ['cmake', '--build', build, '--target', 'mqsig-bench']);
  // Compilers leave their version in what they make.
  const program = join(build, 'mqsig-bench');
  const stamps = readFileSync(program, 'latin1');
  const [clang, gcc] = [
    /clang version ([\d.]+)/.exec(stamps),
    /GCC: \(.*?\) ([\d.]+)/.exec(stamps),
  ];
  return { program, compiler: clang ? `clang ${clang[1]}` : gcc ? `gcc ${gcc[1]}` : 'cc' };
}
