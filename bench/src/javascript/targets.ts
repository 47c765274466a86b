// What we hold the package to. The bounds are for Node; a browser's ratios are only reported.
import {
  against,
  CLASSIC_RAINBOW,
  CLASSIC_UOV,
  LEVELS,
  LIBOQS_JS,
  ours,
  PQCLEAN,
} from '../harness/libraries.js';
import type { Target } from '../harness/targets.js';
import type { Operation, Work } from '../harness/task.js';
import type { Platform } from './peers.js';
import { classicOf } from './read-key.js';

export const DEFAULT_SCHEME = 'uov-r2-Is-pkc';
const SIGN_AND_VERIFY = ['sign', 'verify'] as const;
/** Two timings of the very same code differ by up to this much. */
const NOISE = 1.1;

type Pair = Pick<Target, 'ours' | 'baseline'>;
const faster = (pair: Pair, must?: number, goal?: number): Target => {
  return { ...pair, better: 'higher', must, goal };
};
const within = (work: Work, baseline: Work, must?: number, goal?: number): Target => {
  return { ours: work, baseline, better: 'lower', must, goal };
};

const againstRainbow = CLASSIC_RAINBOW.flatMap((id, level) => [
  faster(against(PQCLEAN, id, 'keygen'), 75, 114),
  faster(against(PQCLEAN, id, 'sign'), 75, 114),
  faster(against(PQCLEAN, id, 'verify'), level === 0 ? 150 : 300, level === 0 ? 400 : 800),
]);

const againstUov = CLASSIC_UOV.flatMap((id) => [
  faster(against(LIBOQS_JS, id, 'keygen'), 15, 30),
  faster(against(LIBOQS_JS, id, 'sign'), 15, 30),
  faster(against(LIBOQS_JS, id, 'verify'), 7, 12),
]);

function likeForLike(operation: Operation): Pair {
  const work = ours(DEFAULT_SCHEME, operation);
  return { ours: work, baseline: { ...work, library: LIBOQS_JS } };
}

function againstEd25519(library: Platform): Target[] {
  const pair = (id: string, operation: Operation, theirs = operation): Pair => {
    return {
      ours: ours(id, operation),
      baseline: { library, scheme: 'Ed25519', operation: theirs },
    };
  };
  return [
    ...['rainbow-I-classic', DEFAULT_SCHEME].flatMap((id) => [
      faster(pair(id, 'sign'), 0.8, 1.5),
      faster(pair(id, 'verify'), 6, 12),
    ]),
    faster(pair('mq-sign-rr-I', 'online sign', 'sign'), 10),
    faster(pair('mq-sign-rr-V', 'online sign', 'sign'), 5),
  ];
}

const againstOurselves = [
  ...LEVELS.map((level) => `mq-sign-rr-${level}`).flatMap((id) => [
    faster({ ours: ours(id, 'online sign'), baseline: ours(id, 'sign') }),
    within(ours(id, 'block sign'), ours(id, 'sign')),
  ]),
  ...SIGN_AND_VERIFY.map((op) =>
    within(ours('mq-sign2-rr-V', op), ours('uov-r2-V-classic', op), 1.25, 1),
  ),
  ...[...CLASSIC_RAINBOW, ...CLASSIC_UOV].flatMap((id) =>
    SIGN_AND_VERIFY.map((op) => within(ours(id, `one-shot ${op}`), ours(id, op), 3)),
  ),
  ...['rainbow-I-compressed', DEFAULT_SCHEME, 'uov-r2-Is-pkc-skc'].flatMap((id) =>
    SIGN_AND_VERIFY.map((op) => within(ours(id, op), ours(classicOf(id), op), NOISE)),
  ),
];

export function targetsOn(platform: Platform): Target[] {
  const targets = [
    ...againstRainbow,
    ...againstUov,
    faster(likeForLike('one-shot verify'), 10, 20),
    faster(likeForLike('first verify')),
    ...againstEd25519(platform),
    ...againstOurselves,
  ];
  if (platform === 'node:crypto') return targets;
  return targets.map((target) => ({ ...target, must: undefined, goal: undefined }));
}
