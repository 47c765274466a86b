import { changeOneCharacter, type Message } from './message.ts';
import { flipBit, type Signature } from './signature.ts';

interface Props {
  signature: Signature;
  message: Message | undefined;
  onSignature: (signature: Signature) => void;
  onMessage: (message: Message) => void;
}

/** Ways to spoil a signature, and to mend it again. */
export function Tamper({ signature, message, onSignature, onMessage }: Props) {
  const { origin, original, flipped } = signature;
  const signed = 'message' in origin ? origin.message : undefined;

  function flip() {
    const intact = [...original.keys()].filter((index) => !flipped.includes(index));
    onSignature(flipBit(signature, intact[Math.floor(Math.random() * intact.length)] ?? 0));
  }

  function undo() {
    onSignature({ ...signature, flipped: [] });
    if (signed !== undefined) onMessage(signed);
  }

  const changed = flipped.length > 0 || (signed !== undefined && signed !== message);
  return (
    <div class="actions">
      <span class="hint">Now spoil it:</span>
      {/* With a loaded signature the page does not know the signed text, and could not undo. */}
      {typeof message === 'string' && signed !== undefined && (
        <button class="button" onClick={() => onMessage(changeOneCharacter(message))}>
          Change one character
        </button>
      )}
      <button class="button" onClick={flip}>
        Flip one bit
      </button>
      <button class="button" aria-disabled={!changed} onClick={undo}>
        Undo changes
      </button>
    </div>
  );
}
