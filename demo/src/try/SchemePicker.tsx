import type { Scheme } from 'mqsig';
import { Choice } from '../ui/Choice.tsx';
import { formatBytes } from '../ui/format.ts';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { choose, entryOf, type Facet, optionsFor, variantNotes } from './catalog.ts';

export interface SchemeProps {
  scheme: Scheme;
  onScheme: (scheme: Scheme) => void;
}

const questions: [Facet, string][] = [
  ['family', 'Family'],
  ['level', 'Claimed security level'],
  ['variant', 'Variant'],
];
const sizes = [
  ['publicKey', 'Public key'],
  ['secretKey', 'Secret key'],
  ['signature', 'Signature'],
] as const;

/** Raises the exponent of 2^157. The caret stays for those who listen or copy. */
function withPowers(text: string) {
  return text.split(/\^(\d+)/).map((part, i) =>
    i % 2 ? (
      <sup>
        <span class="unseen">^</span>
        {part}
      </sup>
    ) : (
      part
    ),
  );
}

export function SchemePicker({ scheme, onScheme }: SchemeProps) {
  const entry = entryOf(scheme);
  const { status, summary } = scheme.security;
  return (
    <div class="picker" role="group" aria-label="Scheme">
      {questions.map(([facet, legend]) => (
        <Choice
          legend={legend}
          options={optionsFor(entry, facet)}
          value={entry[facet]}
          onChange={(value) => onScheme(choose(entry, facet, value))}
        />
      ))}
      <p class="hint">{variantNotes[entry.variant]}</p>
      <div class={`security ${status}`} aria-live="polite">
        <p class="security-head">
          <code>{scheme.id}</code> <StatusBadge status={status} />
        </p>
        <p>{withPowers(summary)}</p>
      </div>
      <dl class="sizes">
        {sizes.map(([part, name]) => (
          <div>
            <dt>{name}</dt>
            <dd class="figure">{formatBytes(scheme.lengths[part])}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
