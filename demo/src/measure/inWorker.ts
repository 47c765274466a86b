import type { Reply, Request, Timing } from './protocol.ts';

/** Runs an experiment in a worker of its own, which an abort ends at once. */
export function runInWorker(
  request: Request,
  signal: AbortSignal,
  report: (fraction: number) => void,
): Promise<Timing[]> {
  const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  return new Promise<Timing[]>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = () => reject(new Error('The worker, worker.js, could not be started.'));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('progress' in data) report(data.progress);
      else if ('timings' in data) resolve(data.timings);
      else reject(new Error(data.problem));
    };
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
