// Native programs, driven round by round. peers/src/lib.rs describes the protocol.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Ask } from './remote.js';

const running: (() => void)[] = [];

export function startWorker(program: string, args: string[] = []): Ask {
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  let failure = 'it has stopped';
  child.on('error', (error) => (failure = error.message));
  child.stdin.on('error', () => {}); // the missing answer tells of it
  running.push(() => child.stdin.end());
  return async (request) => {
    child.stdin.write(`${request}\n`);
    const answer = await answers.next();
    return answer.done ? `error ${program}: ${failure}` : answer.value;
  };
}

export function stopWorkers(): void {
  for (const stop of running.splice(0)) stop();
}
