import { Choice } from '../ui/Choice.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { formatBytes } from '../ui/format.ts';
import { DropZone } from './DropZone.tsx';
import type { Message } from './message.ts';

/** Both kinds are kept, so that a look at one does not lose the other. */
export interface Draft {
  kind: 'Text' | 'File';
  text: string;
  file?: File;
}

export const messageIn = (draft: Draft): Message | undefined =>
  draft.kind === 'Text' ? draft.text : draft.file;

export const withMessage = (draft: Draft, message: Message): Draft =>
  typeof message === 'string'
    ? { ...draft, kind: 'Text', text: message }
    : { ...draft, kind: 'File', file: message };

export function MessageInput({
  draft,
  onDraft,
}: {
  draft: Draft;
  onDraft: (draft: Draft) => void;
}) {
  const take = (message: Message) => onDraft(withMessage(draft, message));
  return (
    <DropZone onFile={take}>
      <Choice
        legend="Kind of message"
        hideLegend
        options={['Text', 'File'] as const}
        value={draft.kind}
        onChange={(kind) => onDraft({ ...draft, kind })}
      />
      {draft.kind === 'Text' ? (
        <textarea
          aria-label="Message"
          rows={2}
          spellcheck={false}
          value={draft.text}
          onInput={(event) => take(event.currentTarget.value)}
        />
      ) : (
        <div class="file-well">
          {draft.file ? (
            <p>
              <bdi class="file-name">{draft.file.name}</bdi>{' '}
              <span class="hint">{formatBytes(draft.file.size)}</span>
            </p>
          ) : (
            <p class="hint">Drop a file here. It is read in pieces and never uploaded.</p>
          )}
          <FileButton label="Choose a file" onFile={take} />
        </div>
      )}
    </DropZone>
  );
}
