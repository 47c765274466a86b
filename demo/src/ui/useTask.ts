import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from './format.ts';

type Work<T> = (signal: AbortSignal, report: (fraction: number) => void) => Promise<T>;

interface State<T> {
  phase: 'idle' | 'running' | 'done' | 'cancelled' | 'failed';
  /** From 0 to 1. */
  progress?: number;
  result?: T;
  problem?: string;
}

export interface Task<T = unknown> extends State<T> {
  /** Starts the work, in place of any that is still running. */
  run(work: Work<T>): void;
  cancel(): void;
}

/** One cancellable job. When an input changes, the job stops and its outcome is forgotten. */
export function useTask<T = void>(inputs: readonly unknown[]): Task<T> {
  const [state, setState] = useState<State<T>>({ phase: 'idle' });
  const current = useRef<AbortController | undefined>(undefined);

  function stop(phase: State<T>['phase']) {
    current.current?.abort();
    setState({ phase });
  }

  useLayoutEffect(() => stop('idle'), inputs);

  function run(work: Work<T>) {
    stop('running');
    const { signal } = (current.current = new AbortController());
    const update = (next: State<T>) => {
      if (!signal.aborted) setState(next);
    };
    work(signal, (progress) => update({ phase: 'running', progress })).then(
      (result) => update({ phase: 'done', result }),
      (error: unknown) => update({ phase: 'failed', problem: messageOf(error) }),
    );
  }

  return { ...state, run, cancel: () => stop('cancelled') };
}
