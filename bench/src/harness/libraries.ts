// The names under which libraries are reported, and the sets that several of them have.
import { OURS, worksOf, type Operation, type Work } from './task.js';

export const PQCLEAN = 'PQClean';
export const LIBOQS_JS = 'liboqs-js';
export const LIBOQS = 'liboqs';
export const NOBLE = 'noble';

export const LEVELS = ['I', 'III', 'V'];
export const CLASSIC_RAINBOW = LEVELS.map((level) => `rainbow-${level}-classic`);
export const CLASSIC_UOV = ['Is', 'Ip', 'III', 'V'].map((size) => `uov-r2-${size}-classic`);

export const PREPARED: Operation[] = ['keygen', 'sign', 'verify'];
export const ONE_SHOT: Operation[] = ['keygen', 'one-shot sign', 'one-shot verify'];

export const PQCLEAN_WORKS = worksOf(PQCLEAN, CLASSIC_RAINBOW, ONE_SHOT);

export const ours = (scheme: string, operation: Operation): Work => {
  return { library: OURS, scheme, operation };
};

/** Our work with a prepared key, and the same work by a peer, which has only one-shot calls. */
export function against(library: string, scheme: string, operation: Operation) {
  const theirs = ONE_SHOT[PREPARED.indexOf(operation)];
  const baseline: Work = { library, scheme, operation: theirs };
  return { ours: ours(scheme, operation), baseline };
}
