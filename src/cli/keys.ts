// Key files, and what the command says about a key.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { exportJwk, importJwk, type Scheme } from '../index.js';
import { cannot } from './failure.js';
import { type Input, readAtMost } from './input.js';
import { report } from './terminal.js';

const KEY_FILE_LIMIT_MIB = 16;

export const fingerprint = (publicKey: Uint8Array): string => bytesToHex(sha256(publicKey));

export async function keyFileText(...key: Parameters<typeof exportJwk>): Promise<string> {
  return `${JSON.stringify(await exportJwk(...key), null, 2)}\n`;
}

export async function readKeyFile(input: Input): ReturnType<typeof importJwk> {
  const bytes = await readAtMost(input, KEY_FILE_LIMIT_MIB << 20);
  try {
    if (!bytes) throw new Error(`it is over ${KEY_FILE_LIMIT_MIB} MiB, and no key file is`);
    return await importJwk(bytes);
  } catch (error) {
    throw cannot(`use ${input.name} as a key`, error);
  }
}

export function warnAbout({ id, security }: Scheme): void {
  if (security.status === 'candidate') return;
  report(`warning: ${id} is rated ${security.status}. ${security.summary}`);
}
