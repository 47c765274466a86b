/** A source of numbers from 0 to 15. */
export type Nibbles = () => number;

/** For pictures, never for keys: seeded, so that a lecture shows the same numbers each time. */
export function seededNibbles(seed: number): Nibbles {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const stirred = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return Math.imul(stirred ^ (stirred >>> 13), 0xc2b2ae35) >>> 28;
  };
}
