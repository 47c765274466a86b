import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { classes } from '../ui/format.ts';
import { Problem } from '../ui/Problem.tsx';

interface Props {
  onFile: (file: File) => void;
  children: ComponentChildren;
}

/** Takes one dropped file, and leaves dragged text to the browser. */
export function DropZone({ onFile, children }: Props) {
  const [over, setOver] = useState(false);
  const [problem, setProblem] = useState<string>();

  function drop({ dataTransfer }: DragEvent) {
    setOver(false);
    const [file, ...more] = dataTransfer?.files ?? [];
    setProblem(
      more.length > 0 ? `Drop one file at a time: that was ${more.length + 1}.` : undefined,
    );
    if (file && more.length === 0) onFile(file);
  }

  return (
    <div
      class={classes({ 'drop-zone': true, over })}
      onDragOver={({ dataTransfer }) => setOver(dataTransfer?.types.includes('Files') ?? false)}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
      onInput={() => setProblem(undefined)}
    >
      {children}
      <Problem text={problem} />
    </div>
  );
}
