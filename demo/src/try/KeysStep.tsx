import type { Scheme } from 'mqsig';
import { download, DownloadButton } from '../ui/DownloadButton.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { TaskControls } from '../ui/TaskControls.tsx';
import { useTask } from '../ui/useTask.ts';
import {
  generateKeys,
  keyFileText,
  type Keys,
  publicKeyFile,
  readKeyFile,
  secretKeyFile,
} from './keys.ts';
import { Step } from './Step.tsx';

interface Props {
  scheme: Scheme;
  keys: Keys | undefined;
  onKeys: (keys: Keys) => void;
}

export function KeysStep({ scheme, keys, onKeys }: Props) {
  const task = useTask([scheme]);

  function obtain(source: () => Promise<Keys>) {
    task.run(async (signal) => {
      const next = await source();
      if (!signal.aborted) onKeys(next);
    });
  }

  function save(name: string, saved: Keys) {
    task.run(async () => download(name, await keyFileText(saved, name === secretKeyFile)));
  }

  return (
    <Step id="keys" number={1} title="Make a key pair" done={keys !== undefined}>
      <TaskControls
        task={task}
        label={keys ? 'Generate new keys' : 'Generate keys'}
        primary={!keys}
        onStart={() => obtain(() => generateKeys(scheme))}
      >
        <FileButton label="Load a key file" onFile={(file) => obtain(() => readKeyFile(file))} />
      </TaskControls>
      <div aria-live="polite">
        {keys ? (
          <Summary keys={keys} />
        ) : (
          <p class="hint">Keys stay in this tab’s memory unless you download them.</p>
        )}
      </div>
      {keys && (
        <div class="downloads">
          <DownloadButton name={publicKeyFile} onClick={() => save(publicKeyFile, keys)} />
          {keys.secretKey && (
            <span>
              <DownloadButton name={secretKeyFile} onClick={() => save(secretKeyFile, keys)} />{' '}
              <span class="hint">(secret, not encrypted)</span>
            </span>
          )}
        </div>
      )}
    </Step>
  );
}

function Summary({ keys }: { keys: Keys }) {
  return (
    <p class="hint">
      {keys.secretKey ? 'Key pair' : 'Public key'}{' '}
      {keys.source === undefined ? (
        'generated here'
      ) : (
        <>
          from <bdi>“{keys.source}”</bdi>
        </>
      )}
      , with the fingerprint
      <code class="fingerprint">{keys.fingerprint}</code>
    </p>
  );
}
