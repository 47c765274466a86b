import type { ComponentChildren } from 'preact';
import { TaskControls } from '../ui/TaskControls.tsx';
import { useTask } from '../ui/useTask.ts';
import type { Keys } from './keys.ts';
import { activityOf, explainUnreadable, type Message, readOptions } from './message.ts';
import type { Signature } from './signature.ts';
import { Step } from './Step.tsx';

interface Props {
  keys: Keys | undefined;
  message: Message | undefined;
  signed: boolean;
  onSignature: (signature: Signature) => void;
  /** The message input. */
  children: ComponentChildren;
}

function obstacleTo(keys: Keys | undefined, message: Message | undefined): string | undefined {
  if (!keys) return 'Needs a key pair first.';
  if (!keys.secretKey) return 'A public key can only verify. Load a .key.json file to sign.';
  return message === undefined ? 'Needs a file first.' : undefined;
}

export function SignStep({ keys, message, signed, onSignature, children }: Props) {
  const task = useTask([keys, message]);
  const obstacle = obstacleTo(keys, message);

  function sign() {
    if (!keys?.secretKey || message === undefined) return;
    const { scheme, secretKey, fingerprint } = keys;
    task.run(async (signal, report) => {
      const signing = scheme.sign(message, secretKey, readOptions(message, signal, report));
      const original = await explainUnreadable(message, signing);
      if (!signal.aborted) onSignature({ original, flipped: [], origin: { message, fingerprint } });
    });
  }

  return (
    <Step id="sign" number={2} title="Sign a message" done={signed}>
      {children}
      <TaskControls
        task={task}
        label="Sign"
        primary={!obstacle && !signed}
        disabled={obstacle !== undefined}
        activity={activityOf(message)}
        onStart={sign}
      >
        {obstacle && <span class="hint">{obstacle}</span>}
      </TaskControls>
    </Step>
  );
}
