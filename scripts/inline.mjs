// Spells the module in ASCII for src/inlined.ts. Base64 hides repeats from gzip, since it spells a
// byte in three ways, and costs a third more on the wire. Here a byte has one spelling, and the
// commonest bytes have the shortest, so the text compresses as well as the module itself.

const PREFIXES = ['', ' ', '!'];

/** Printable characters that need no escape in any string literal, or in HTML. */
const LETTERS = Array.from({ length: 94 }, (_, i) => String.fromCharCode(0x21 + i)).filter(
  (letter) => !'!"\'`\\<$'.includes(letter),
);

/** @param {Uint8Array} bytes */
export function spell(bytes) {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]++;
  const commonestFirst = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const words = PREFIXES.flatMap((prefix) => LETTERS.map((letter) => prefix + letter));
  const wordOf = Array.from(counts, (_, byte) => words[commonestFirst.indexOf(byte)]);
  return wordOf.join('') + Array.from(bytes, (byte) => wordOf[byte]).join('');
}
