// Reads the module that scripts/inline.mjs spells out in the main entry.
import { utf8 } from './text.js';

/** Empty in `mqsig/no-inline`. */
declare const MQSIG_WASM: string;

/** Each byte is one character, or a space or "!" and one more. The text opens with bytes 0 to 255. */
function decode(text: string): Uint8Array<ArrayBuffer> {
  const letters = utf8(text);
  const byteOf = new Uint8Array(3 << 7);
  const bytes = new Uint8Array(letters.length);
  let count = 0;
  for (let i = 0; i < letters.length; i++, count++) {
    let code = letters[i];
    if (code <= 0x21) code = ((code - 0x1f) << 7) | letters[++i];
    if (count < 256) byteOf[code] = count;
    bytes[count] = byteOf[code];
  }
  return bytes.subarray(256, count);
}

export function inlinedModule(): Uint8Array<ArrayBuffer> | undefined {
  const bytes = decode(MQSIG_WASM);
  return bytes.length > 0 ? bytes : undefined;
}
