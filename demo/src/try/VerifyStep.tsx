import type { Scheme } from 'mqsig';
import { useLayoutEffect, useState } from 'preact/hooks';
import { download, DownloadButton } from '../ui/DownloadButton.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { Problem } from '../ui/Problem.tsx';
import { TaskControls } from '../ui/TaskControls.tsx';
import { useTask } from '../ui/useTask.ts';
import type { Keys } from './keys.ts';
import {
  activityOf,
  explainUnreadable,
  fileNameOf,
  isShort,
  type Message,
  readOptions,
} from './message.ts';
import {
  bytesOf,
  changesSince,
  flipBit,
  isMeantFor,
  readSignatureFile,
  type Signature,
  signatureFileName,
} from './signature.ts';
import { SignatureBytes } from './SignatureBytes.tsx';
import { Step } from './Step.tsx';
import { Tamper } from './Tamper.tsx';
import { type Outcome, Verdict } from './Verdict.tsx';

interface Props {
  scheme: Scheme;
  keys: Keys | undefined;
  message: Message | undefined;
  signature: Signature | undefined;
  onSignature: (signature: Signature) => void;
  onMessage: (message: Message) => void;
}

export function VerifyStep({ scheme, keys, message, signature, onSignature, onMessage }: Props) {
  const inputs = [keys, message, signature];
  const task = useTask<Outcome>(inputs);
  const loading = useTask(inputs);
  // Once a signature has been verified, the verdict follows every change to it or the message.
  const [watched, setWatched] = useState<Uint8Array>();
  const watching = signature !== undefined && watched === signature.original;
  const ready = keys !== undefined && signature !== undefined && message !== undefined;

  function verify() {
    if (!ready) return;
    setWatched(signature.original);
    task.run(async (signal, report) => {
      const options = readOptions(message, signal, report);
      const verifying = scheme.verify(bytesOf(signature), message, keys.publicKey, options);
      const valid = await explainUnreadable(message, verifying);
      return { valid, changes: changesSince(signature, message, keys) };
    });
  }

  useLayoutEffect(() => {
    if (watching && ready && isShort(message)) verify();
  }, inputs);

  function load(file: File) {
    loading.run(async (signal) => {
      const loaded = await readSignatureFile(file, scheme);
      if (!signal.aborted) onSignature(loaded);
    });
  }

  return (
    <Step id="verify" number={3} title="Verify it" done={task.result?.valid === true}>
      {signature && (
        <SignatureBytes signature={signature} onFlip={(i) => onSignature(flipBit(signature, i))} />
      )}
      <TaskControls
        task={task}
        label="Verify"
        primary={ready && !task.result && isMeantFor(signature, message)}
        disabled={!ready}
        activity={activityOf(message)}
        onStart={verify}
      >
        <FileButton label="Load a signature" disabled={!keys} onFile={load} />
        {!ready && <span class="hint">Needs a {signature ? 'file' : 'signature'} first.</span>}
      </TaskControls>
      <Problem text={loading.problem} />
      <Verdict outcome={task.result} />
      {watching && <Tamper {...{ signature, message, onSignature, onMessage }} />}
      {ready && <Downloads message={message} signature={signature} />}
    </Step>
  );
}

function Downloads({ message, signature }: { message: Message; signature: Signature }) {
  const name = fileNameOf(message);
  const signatureName = signatureFileName(signature);
  return (
    <div class="downloads">
      {typeof message === 'string' && (
        <DownloadButton name={name} onClick={() => download(name, message)} />
      )}
      <DownloadButton
        name={signatureName}
        onClick={() => download(signatureName, bytesOf(signature))}
      />
    </div>
  );
}
