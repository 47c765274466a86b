export interface Outcome {
  valid: boolean;
  /** What is known to have changed since signing. */
  changes: string[];
}

function reasonFor({ valid, changes }: Outcome): string {
  if (valid) return 'The signature solves this public key’s equations for this message.';
  return changes.join(' ') || 'It does not fit this message and this public key.';
}

export function Verdict({ outcome }: { outcome: Outcome | undefined }) {
  return (
    <div aria-live="polite">
      {outcome && (
        <p class={`verdict ${outcome.valid ? 'valid' : 'invalid'}`}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={outcome.valid ? 'm6.5 12.5 3.7 3.7 7.3-8' : 'm8 8 8 8m0-8-8 8'} />
          </svg>
          <span>
            <strong>{outcome.valid ? 'Valid.' : 'Not valid.'}</strong> {reasonFor(outcome)}
          </span>
        </p>
      )}
    </div>
  );
}
