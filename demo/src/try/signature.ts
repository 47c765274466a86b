// A signature, with enough of its past to say what has been tampered with.
import type { Scheme } from 'mqsig';
import { formatBytes, formatCount } from '../ui/format.ts';
import type { Keys } from './keys.ts';
import { explainUnreadable, fileNameOf, type Message } from './message.ts';

export interface Signature {
  original: Uint8Array<ArrayBuffer>;
  /** The bytes whose lowest bit the user has flipped. */
  flipped: readonly number[];
  origin: { file: string } | { message: Message; fingerprint: string };
}

export const bytesOf = ({ original, flipped }: Signature): Uint8Array<ArrayBuffer> =>
  original.map((byte, index) => byte ^ Number(flipped.includes(index)));

/** The name that the command line would look for. */
export const signatureFileName = ({ origin }: Signature): string =>
  'file' in origin ? origin.file : `${fileNameOf(origin.message)}.sig`;

/** False once the user has moved on to another message. Edited text counts as tampering instead. */
export function isMeantFor({ origin }: Signature, message: Message | undefined): boolean {
  if ('file' in origin || origin.message === message) return true;
  return typeof origin.message === 'string' && typeof message === 'string';
}

export function flipBit(signature: Signature, index: number): Signature {
  const others = signature.flipped.filter((place) => place !== index);
  const flipped = signature.flipped.includes(index) ? others : [...others, index];
  return { ...signature, flipped };
}

export async function readSignatureFile(file: File, scheme: Scheme): Promise<Signature> {
  if (file.size !== scheme.lengths.signature) {
    throw new Error(
      `“${file.name}” was not loaded: it has ${formatBytes(file.size)}, but a ${scheme.id} signature has ${scheme.lengths.signature}. If it belongs to another scheme, load its key file first.`,
    );
  }
  const original = new Uint8Array(await explainUnreadable(file, file.arrayBuffer()));
  return { original, flipped: [], origin: { file: file.name } };
}

/** What the page has seen change since signing. The verifier itself says only yes or no. */
export function changesSince(
  { flipped, origin }: Signature,
  message: Message,
  keys: Keys,
): string[] {
  const changes = [];
  if (flipped.length > 0) changes.push(`You flipped ${formatCount(flipped.length, 'bit')} of it.`);
  if ('file' in origin) return changes;
  if (origin.message !== message) changes.push('The message has changed since it was signed.');
  if (origin.fingerprint !== keys.fingerprint) changes.push('It was made with another key.');
  return changes;
}
