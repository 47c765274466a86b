import { sep } from 'node:path';
import { getScheme, type Scheme, schemeIds } from '../index.js';
import { type Options, usageError } from './arguments.js';
import { BadSignature } from './failure.js';
import { DEFAULT_SCHEME } from './help.js';
import { type Input, openInput, readAtMost, STANDARD_STREAM } from './input.js';
import { fingerprint, keyFileText, readKeyFile, warnAbout } from './keys.js';
import { checkOutput, writeFiles } from './output.js';
import { withProgress } from './progress.js';
import { print, printable, remark, writeStandardOutput } from './terminal.js';

export async function list(): Promise<void> {
  const row = (id: string, sizes: (string | number)[], status: string) =>
    `${id.padEnd(26)}${sizes.map((size) => String(size).padStart(12)).join('')}  ${status}`;
  const rows = schemeIds.map((id) => {
    const { lengths, security } = getScheme(id);
    return row(id, [lengths.publicKey, lengths.secretKey, lengths.signature], security.status);
  });
  await print([row('ID', ['PUBLIC KEY', 'SECRET KEY', 'SIGNATURE'], 'STATUS'), ...rows].join('\n'));
  await print(`
Sizes are in bytes. None of these schemes is a standard. The default is ${DEFAULT_SCHEME}.
broken:    attacked in practice, or withdrawn after an attack
weakened:  no practical attack is known, but it must be assumed to miss its claimed level
candidate: its size is still in NIST's process`);
}

function schemeNamed(id: string): Scheme {
  const plain = (name: string) => name.toLowerCase().replaceAll('_', '-');
  const meant = schemeIds.find((known) => plain(known) === plain(id));
  if (meant === id) return getScheme(id);
  const hint = meant ? `did you mean ${meant}?` : 'see mqsig list';
  throw new Error(`unknown scheme ${id} (${hint})`);
}

export async function keygen(options: Options): Promise<void> {
  const { scheme: id = DEFAULT_SCHEME, out, force = false } = options;
  if (out === undefined) throw usageError('keygen needs --out NAME');
  if (out === STANDARD_STREAM || /^\.{0,2}$/.test(out.slice(out.lastIndexOf(sep) + 1))) {
    throw usageError(`--out needs a name for two files, such as keys${sep}alice, not ${out}`);
  }
  const scheme = schemeNamed(id);
  const [secretPath, publicPath] = [`${out}.key.json`, `${out}.pub.json`];
  checkOutput(secretPath, force);
  checkOutput(publicPath, force);

  const keys = await scheme.keygen();
  const { publicKey } = keys;
  const files = [
    { path: secretPath, content: await keyFileText(scheme, keys), secret: true },
    { path: publicPath, content: await keyFileText(scheme, { publicKey }) },
  ];
  writeFiles(files, force);
  warnAbout(scheme);
  remark(`wrote ${publicPath} and the secret ${secretPath}, with the fingerprint`);
  await print(fingerprint(publicKey));
}

/** The three paths of `sign` and `verify`. */
function pathsFor(command: 'sign' | 'verify', { key, signature }: Options, file: string) {
  if (key === undefined) throw usageError(`${command} needs --key PATH`);
  if (file === STANDARD_STREAM && signature === undefined) {
    throw usageError('--signature PATH is needed when FILE is standard input');
  }
  const inputs = command === 'sign' ? [key, file] : [key, file, signature];
  if (inputs.filter((path) => path === STANDARD_STREAM).length > 1) {
    throw usageError('only one input can come from standard input');
  }
  return { key, file, signature: signature ?? `${file}.sig` };
}

export async function sign(options: Options, file: string): Promise<void> {
  const { force = false } = options;
  const paths = pathsFor('sign', options, file);
  const [keyFile, message] = [paths.key, paths.file].map(openInput);
  const { scheme, secretKey } = await readKeyFile(keyFile);
  if (!secretKey) {
    throw new Error(`${keyFile.name} is a public key, and signing needs the secret NAME.key.json`);
  }
  checkOutput(paths.signature, force, [keyFile, message]);

  const signature = await withProgress(message, (progress) =>
    scheme.sign(message.chunks, secretKey, progress),
  );
  if (paths.signature === STANDARD_STREAM) {
    await writeStandardOutput(signature);
  } else {
    writeFiles([{ path: paths.signature, content: signature }], force);
    remark(`wrote ${paths.signature}`);
  }
  warnAbout(scheme);
}

async function readSignature(input: Input, { id, lengths }: Scheme): Promise<Uint8Array> {
  const signature = await readAtMost(input, lengths.signature);
  if (signature?.length === lengths.signature) return signature;
  const length = signature?.length ?? (input.size || `over ${lengths.signature}`);
  throw new BadSignature(
    `bad signature: the length of ${input.name} is ${length}, ` +
      `but a signature of ${id} is ${lengths.signature} raw bytes`,
  );
}

export async function verify(options: Options, file: string): Promise<void> {
  const paths = pathsFor('verify', options, file);
  const [keyFile, message, signatureFile] = [paths.key, paths.file, paths.signature].map(openInput);
  const { scheme, publicKey } = await readKeyFile(keyFile);
  const signature = await readSignature(signatureFile, scheme);

  const valid = await withProgress(message, (progress) =>
    scheme.verify(signature, message.chunks, publicKey, progress),
  );
  if (!valid) {
    throw new BadSignature(
      `bad signature: ${signatureFile.name} was not made for ${message.name} ` +
        `with the key in ${keyFile.name}`,
    );
  }
  warnAbout(scheme);
  const signer = `${scheme.id} key ${fingerprint(publicKey)}`;
  await print(`good signature on ${printable(message.name)} by ${signer}`);
}
