import * as names from '../harness/libraries.js';
import { remoteSource } from '../harness/remote.js';
import type { Target } from '../harness/targets.js';
import { OURS, worksOf, type Source } from '../harness/task.js';
import { startPeer } from '../harness/tools.js';
import { startWorker } from '../harness/worker.js';

const { against, CLASSIC_RAINBOW, CLASSIC_UOV, LEVELS, LIBOQS, ours, PQCLEAN, PREPARED } = names;

/** Our own core, called without the public API's locks and system randomness. */
export const CORE = 'mqsig core';

const atEachLevel = (...forms: string[]): string[] =>
  forms.flatMap((form) => LEVELS.map((level) => `${form}-${level}`));

const MQ_SIGN = atEachLevel('mq-sign-ss', 'mq-sign-rs', 'mq-sign-sr', 'mq-sign-rr', 'mq-sign2-rr');
const THREADED = MQ_SIGN.filter((id) => id.endsWith('-V'));
export const SOLVER_TRIALS = atEachLevel('mq-sign-ss', 'mq-sign-rr');

export function sourcesOf(program: string, backend: string): Source[] {
  const worker =
    (...args: string[]) =>
    () =>
      startWorker(program, ['--serve', ...args]);
  const library = [
    ...worksOf(OURS, [...CLASSIC_RAINBOW, ...CLASSIC_UOV, 'uov-r2-Is-pkc', ...MQ_SIGN], PREPARED),
    ...worksOf(OURS, MQ_SIGN, ['online sign']),
  ];
  return [
    remoteSource(library, worker()),
    remoteSource(worksOf(OURS, THREADED, ['two-thread keygen']), worker('--threads', '2')),
    remoteSource(
      worksOf(CORE, SOLVER_TRIALS, ['sign', 'block sign']),
      worker('--backend', backend),
    ),
    remoteSource(worksOf(LIBOQS, CLASSIC_UOV, names.ONE_SHOT), () => startPeer('liboqs')),
    remoteSource(names.PQCLEAN_WORKS, () => startPeer('pqclean')),
  ];
}

const againstPeer = (library: string, ids: string[], must?: number, goal?: number): Target[] =>
  ids.flatMap((id) =>
    PREPARED.map((op): Target => ({ ...against(library, id, op), better: 'higher', must, goal })),
  );

export const TARGETS: Target[] = [
  ...againstPeer(LIBOQS, CLASSIC_UOV.slice(0, 2), 1 / 1.15, 1.5),
  ...againstPeer(LIBOQS, CLASSIC_UOV.slice(2)),
  ...againstPeer(PQCLEAN, CLASSIC_RAINBOW, 114),
  ...THREADED.map((id): Target => {
    return {
      ours: ours(id, 'two-thread keygen'),
      baseline: ours(id, 'keygen'),
      better: 'higher',
      must: 1.6,
    };
  }),
];
