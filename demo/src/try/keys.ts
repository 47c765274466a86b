// Key pairs, and the key files of the command line.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { exportJwk, importJwk, type Scheme } from 'mqsig';
import { formatBytes, messageOf } from '../ui/format.ts';

export interface Keys {
  scheme: Scheme;
  publicKey: Uint8Array;
  secretKey?: Uint8Array;
  fingerprint: string;
  /** The file that they came from, if they were not generated here. */
  source?: string;
}

export const publicKeyFile = 'demo.pub.json';
export const secretKeyFile = 'demo.key.json';
const largestKeyFile = 16 * 2 ** 20;

const fingerprintOf = (publicKey: Uint8Array): string => bytesToHex(sha256(publicKey));

export async function generateKeys(scheme: Scheme): Promise<Keys> {
  const pair = await scheme.keygen();
  return { scheme, ...pair, fingerprint: fingerprintOf(pair.publicKey) };
}

export async function readKeyFile(file: File): Promise<Keys> {
  try {
    if (file.size > largestKeyFile) {
      throw new Error(`it has ${formatBytes(file.size)}, and no key file is over 16 MiB`);
    }
    const keys = await importJwk(await file.arrayBuffer());
    return { ...keys, fingerprint: fingerprintOf(keys.publicKey), source: file.name };
  } catch (cause) {
    throw new Error(`“${file.name}” was not loaded: ${messageOf(cause)}.`, { cause });
  }
}

export async function keyFileText(keys: Keys, withSecret: boolean): Promise<string> {
  const secretKey = withSecret ? keys.secretKey : undefined;
  const jwk = await exportJwk(keys.scheme, { publicKey: keys.publicKey, secretKey });
  return `${JSON.stringify(jwk, null, 2)}\n`;
}

/** Loading a pair's own public key must not cost the secret one. */
export function replaceKeys(old: Keys | undefined, next: Keys): Keys {
  return old?.secretKey && old.fingerprint === next.fingerprint && !next.secretKey ? old : next;
}
