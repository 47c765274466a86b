import type { ComponentChildren } from 'preact';
import { TaskControls } from '../ui/TaskControls.tsx';
import { useTask } from '../ui/useTask.ts';
import { runInWorker } from './inWorker.ts';
import type { Request, Timing } from './protocol.ts';
import { batchMilliseconds, rounds } from './timing.ts';

export interface Turns {
  /** The experiment that is running. Two at once would slow each other. */
  running: Request['experiment'] | undefined;
  onRunning: (experiment: Request['experiment'] | undefined) => void;
}

interface Props extends Turns {
  request: Request;
  label: string;
  /** Draws the charts, which are empty until a run has finished. */
  children: (timings: Timing[] | undefined) => ComponentChildren;
}

export const method = `Each figure is the median of ${rounds} batches of at least ${batchMilliseconds} ms, taken in turns after a warm-up.`;

export function Experiment({ request, label, running, onRunning, children }: Props) {
  const task = useTask<Timing[]>(Object.values(request));
  const waiting = running !== undefined && running !== request.experiment;

  function start() {
    task.run(async (signal, report) => {
      onRunning(request.experiment);
      try {
        return await runInWorker(request, signal, report);
      } finally {
        onRunning(undefined);
      }
    });
  }

  return (
    <div class="experiment">
      <TaskControls
        task={task}
        label={task.result ? 'Run again' : label}
        primary={!task.result}
        disabled={waiting}
        activity="Measuring"
        onStart={start}
      >
        <span class="hint" aria-live="polite">
          {waiting && 'One experiment at a time.'}
          {!waiting && task.phase === 'idle' && 'Not measured yet. It takes a few seconds.'}
          {!waiting && task.result && 'Measured in this browser.'}
        </span>
      </TaskControls>
      {children(task.result)}
    </div>
  );
}
