import { useState } from 'preact/hooks';
import { Section } from '../ui/Section.tsx';
import { type Keys, replaceKeys } from './keys.ts';
import { KeysStep } from './KeysStep.tsx';
import { type Draft, messageIn, MessageInput, withMessage } from './MessageInput.tsx';
import { SchemePicker, type SchemeProps } from './SchemePicker.tsx';
import { isMeantFor, type Signature } from './signature.ts';
import { SignStep } from './SignStep.tsx';
import { Snippets } from './Snippets.tsx';
import { VerifyStep } from './VerifyStep.tsx';

export function TryIt({ scheme, onScheme }: SchemeProps) {
  // By scheme id, so that a look at another scheme loses nothing.
  const [allKeys, setAllKeys] = useState<Record<string, Keys>>({});
  const [signatures, setSignatures] = useState<Record<string, Signature>>({});
  const [draft, setDraft] = useState<Draft>({ kind: 'Text', text: 'Pay Alice 100 euros.' });
  const keys = allKeys[scheme.id];
  const signature = signatures[scheme.id];
  const message = messageIn(draft);

  function onKeys(next: Keys) {
    const { id } = next.scheme;
    setAllKeys((all) => ({ ...all, [id]: replaceKeys(all[id], next) }));
    onScheme(next.scheme);
  }

  function onSignature(next: Signature) {
    setSignatures((all) => ({ ...all, [scheme.id]: next }));
  }

  return (
    <Section
      id="try"
      title="Try it"
      lede="The real package, running in this tab. Nothing is sent anywhere."
    >
      <div class="card workbench">
        <SchemePicker scheme={scheme} onScheme={onScheme} />
        <ol class="flow">
          <KeysStep {...{ scheme, keys, onKeys }} />
          <SignStep
            {...{ keys, message, onSignature }}
            signed={signature !== undefined && isMeantFor(signature, message)}
          >
            <MessageInput draft={draft} onDraft={setDraft} />
          </SignStep>
          <VerifyStep
            key={scheme.id}
            {...{ scheme, keys, message, signature, onSignature }}
            onMessage={(next) => setDraft(withMessage(draft, next))}
          />
        </ol>
      </div>
      <Snippets scheme={scheme} />
    </Section>
  );
}
