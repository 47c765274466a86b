// The package's ids, sorted into the picker's three questions.
import { getScheme, type Scheme, schemeIds } from 'mqsig';

export interface Entry {
  scheme: Scheme;
  family: string;
  level: string;
  variant: string;
}
export type Facet = 'family' | 'level' | 'variant';

const families: [name: string, id: RegExp][] = [
  ['Rainbow', /^rainbow-(?<level>\w+)-(?<variant>.+)$/],
  ['UOV', /^uov-r2-(?<level>\w+)-(?<variant>.+)$/],
  ['MQ-Sign', /^mq-sign-(?<variant>\w+)-(?<level>\w+)$/],
  ['MQ-Sign 2', /^mq-sign2-(?<variant>\w+)-(?<level>\w+)$/],
];

const catalog: Entry[] = families.flatMap(([family, pattern]) =>
  schemeIds.flatMap((id) => {
    const { level, variant } = pattern.exec(id)?.groups ?? {};
    return level && variant ? [{ scheme: getScheme(id), family, level, variant }] : [];
  }),
);

export const variantNotes: Record<string, string> = {
  classic: 'Both keys are stored in full.',
  circumzenithal: 'Most of the public key is regrown from a seed.',
  compressed: 'Most of the public key, and all of the secret key, is regrown from seeds.',
  pkc: 'Most of the public key is regrown from a seed.',
  'pkc-skc': 'Most of the public key, and all of the secret key, is regrown from seeds.',
  ss: 'Sparse vinegar × vinegar terms, sparse vinegar × oil terms.',
  rs: 'Random vinegar × vinegar terms, sparse vinegar × oil terms.',
  sr: 'Sparse vinegar × vinegar terms, random vinegar × oil terms.',
  rr: 'Random vinegar × vinegar terms, random vinegar × oil terms.',
  lr: 'Vinegar × vinegar terms made from linear forms, random vinegar × oil terms.',
};

export const entryOf = (scheme: Scheme): Entry => catalog.find((e) => e.scheme.id === scheme.id)!;

function candidates(current: Entry, facet: Facet): Entry[] {
  return facet === 'family' ? catalog : catalog.filter((e) => e.family === current.family);
}

export function optionsFor(current: Entry, facet: Facet): string[] {
  return [...new Set(candidates(current, facet).map((entry) => entry[facet]))];
}

/** The scheme with this answer that keeps as many of the other answers as it can. */
export function choose(current: Entry, facet: Facet, value: string): Scheme {
  const likeness = (entry: Entry) =>
    Number(entry.level === current.level) + Number(entry.variant === current.variant);
  return candidates(current, facet)
    .filter((entry) => entry[facet] === value)
    .reduce((best, entry) => (likeness(entry) > likeness(best) ? entry : best)).scheme;
}
