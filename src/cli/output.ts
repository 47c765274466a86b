// Writes files so that they all appear whole, or nothing changes.
import { randomUUID } from 'node:crypto';
import fs, { type BigIntStats } from 'node:fs';
import { dirname, sep } from 'node:path';
import { cannot, codeOf, reasonOf } from './failure.js';
import { type Input, STANDARD_STREAM } from './input.js';

export interface OutputFile {
  readonly path: string;
  readonly content: Uint8Array | string;
  /** Readable by its owner alone, from the moment it exists. */
  readonly secret?: boolean;
}

const ALREADY_EXISTS = 'it already exists (--force replaces it)';

function refuseInputs(output: BigIntStats, inputs: readonly Input[]): void {
  const input = inputs.find(({ stats }) => stats.dev === output.dev && stats.ino === output.ino);
  if (input && output.isFile()) throw new Error(`that would destroy the input, ${input.name}`);
}

function checkStandardOutput(force: boolean, inputs: readonly Input[]): void {
  refuseInputs(fs.fstatSync(1, { bigint: true }), inputs);
  if (process.stdout.isTTY && !force) {
    throw new Error('raw bytes would garble the terminal (redirect them, or use --force)');
  }
}

function checkFile(path: string, force: boolean, inputs: readonly Input[]): void {
  const existing = fs.lstatSync(path, { bigint: true, throwIfNoEntry: false });
  if (existing?.isDirectory() || path.endsWith(sep)) throw new Error('it names a directory');
  if (existing) {
    refuseInputs(existing, inputs);
    if (existing.isSymbolicLink()) throw new Error('it is a symbolic link');
    if (!existing.isFile()) throw new Error('it is not a regular file');
    if (!force) throw new Error(ALREADY_EXISTS);
  }
  fs.accessSync(dirname(path) + sep, fs.constants.W_OK);
}

/** Refuses an output that cannot or must not be written, before any time is spent on it. */
export function checkOutput(path: string, force: boolean, inputs: readonly Input[] = []): void {
  try {
    if (path === STANDARD_STREAM) checkStandardOutput(force, inputs);
    else checkFile(path, force, inputs);
  } catch (error) {
    throw cannot(`write ${path === STANDARD_STREAM ? 'to standard output' : path}`, error);
  }
}

/** Listeners run between tasks, so an interrupt now waits for synchronous code to finish. */
function postponeInterrupts(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) {
    process.once(signal, () => process.kill(process.pid, signal));
  }
}

/** A free name on the same file system. `join` would resolve `..` without regard to links. */
const nameBeside = (path: string) => `${dirname(path)}${sep}.mqsig-${randomUUID()}`;

/** One file on its way: written under another name, moved into place, and kept or taken back. */
class Replacement {
  readonly #draft: string;
  #displaced: string | undefined;
  #placed = false;

  constructor(readonly file: OutputFile) {
    this.#draft = nameBeside(file.path);
  }

  writeDraft(): void {
    const descriptor = fs.openSync(this.#draft, 'wx', this.file.secret ? 0o600 : 0o666);
    try {
      fs.writeFileSync(descriptor, this.file.content);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  }

  place(force: boolean): void {
    const { path } = this.file;
    if (force && fs.existsSync(path)) {
      const displaced = nameBeside(path);
      if (!tryToLink(path, displaced)) fs.renameSync(path, displaced);
      this.#displaced = displaced;
      fs.renameSync(this.#draft, path);
    } else if (!tryToLink(this.#draft, path)) {
      fs.closeSync(fs.openSync(path, 'wx')); // claims the name, or fails like the link
      this.#placed = true;
      fs.renameSync(this.#draft, path);
    }
    this.#placed = true;
  }

  /** If even this fails, says what the user is left with. */
  takeBack(): string | undefined {
    const { path } = this.file;
    try {
      if (this.#displaced !== undefined) fs.renameSync(this.#displaced, path);
      else if (this.#placed) fs.unlinkSync(path);
    } catch {
      return this.#displaced ? `the old ${path} is kept as ${this.#displaced}` : `${path} is new`;
    }
    this.tidy();
    return undefined;
  }

  tidy(): void {
    for (const name of [this.#draft, this.#displaced]) {
      if (name !== undefined && fs.existsSync(name)) fs.unlinkSync(name);
    }
  }
}

/** Unlike a rename, a link never replaces a file. Some file systems, such as FAT, have none. */
function tryToLink(existing: string, name: string): boolean {
  try {
    fs.linkSync(existing, name);
    return true;
  } catch {
    return false;
  }
}

/** Writes all of the files or none. Without `force`, even one that just appeared is left alone. */
export function writeFiles(files: readonly OutputFile[], force: boolean): void {
  postponeInterrupts();
  const replacements = files.map((file) => new Replacement(file));
  let current = replacements[0];
  try {
    for (current of replacements) current.writeDraft();
    for (current of replacements) current.place(force);
  } catch (error) {
    const leftovers = replacements.flatMap((replacement) => replacement.takeBack() ?? []);
    const reason = codeOf(error) === 'EEXIST' ? ALREADY_EXISTS : reasonOf(error);
    throw cannot(`write ${current.file.path}`, [reason, ...leftovers].join('; '));
  }
  for (const replacement of replacements) replacement.tidy();
}
