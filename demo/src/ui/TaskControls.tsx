import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from './format.ts';
import { Problem } from './Problem.tsx';
import type { Task } from './useTask.ts';

interface Props {
  task: Task;
  label: string;
  onStart: () => void;
  /** This is the next step, so it is drawn to be noticed. */
  primary: boolean;
  disabled?: boolean;
  /** Names the progress bar. Without it the task is taken to be too short for one. */
  activity?: string;
  /** Further buttons for the same row. */
  children?: ComponentChildren;
}

/** A task's start button, with its progress, its Cancel button and what went wrong. */
export function TaskControls({
  task,
  label,
  onStart,
  primary,
  disabled,
  activity,
  children,
}: Props) {
  const start = useRef<HTMLButtonElement>(null);
  const running = task.phase === 'running';
  return (
    <div class="task">
      <div class="actions">
        <button
          ref={start}
          class={classes({ button: true, primary })}
          disabled={disabled}
          aria-disabled={running}
          onClick={() => running || onStart()}
        >
          {label}
        </button>
        {children}
        <span class="hint" role="status">
          {task.phase === 'cancelled' && 'Cancelled.'}
        </span>
      </div>
      {running && activity && (
        <Progress task={task} activity={activity} onFocusLost={() => start.current?.focus()} />
      )}
      <Problem text={task.problem} />
    </div>
  );
}

function Progress(props: { task: Task; activity: string; onFocusLost: () => void }) {
  const { progress = 0, cancel } = props.task;
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const leaving = button.current;
    return () => {
      if (document.activeElement === leaving) props.onFocusLost();
    };
  }, []);
  return (
    <div class="progress">
      <span>{props.activity}</span>
      <progress aria-label={props.activity} value={progress} />
      <span class="figure">{Math.floor(progress * 100)}%</span>
      <button ref={button} class="button" onClick={cancel}>
        Cancel
      </button>
    </div>
  );
}
