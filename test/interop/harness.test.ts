// The benchmark's own checks and arithmetic, on libraries and tasks whose behaviour we choose.
import { describe, expect, test } from 'vitest';
import { innerLoops } from '../../bench/src/arm/loops.js';
import { FULL, measure } from '../../bench/src/harness/measure.js';
import { remoteSource } from '../../bench/src/harness/remote.js';
import { runSession, sideBySide } from '../../bench/src/harness/session.js';
import { summarize } from '../../bench/src/harness/statistics.js';
import { judge } from '../../bench/src/harness/targets.js';
import { tasksOf } from '../../bench/src/javascript/contender.js';
import { replaceSections } from '../../bench/src/report/docs.js';

const subject = { library: 'toy', scheme: 'echo' };

/** A library whose signature is the message itself, with any calls replaced. */
function toyTask(operation, changes = {}) {
  const calls = {
    sign: (message) => message.slice(),
    verify: (signature, message) => Buffer.compare(signature, message) === 0,
    ...changes,
  };
  const contender = { keygen: () => ({}), oneShot: () => calls, prepare: () => calls };
  return tasksOf(subject, contender, [operation])[0];
}

/** A task that claims to take `ms` for each operation. */
function steadyTask(library, ms, log = []) {
  const run = async (count) => (log.push(library), count * ms);
  return { library, scheme: 'echo', operation: 'sign', run };
}

const sourceOf = (task) => ({ library: task.library, works: [task], open: async () => [task] });

describe.each(['keygen', 'sign', 'verify', 'one-shot sign', 'one-shot verify'])(
  '%s',
  (operation) => {
    test('passes with a sound library', async () => {
      expect(await toyTask(operation).run(5)).toBeGreaterThanOrEqual(0);
    });

    test.each([
      ['a wrong signature', { sign: () => new Uint8Array(32) }, 'rejected its own'],
      ['a verifier that accepts all', { verify: async () => true }, 'accepted a signature'],
      ['a verifier that accepts none', { verify: () => false }, 'rejected its own'],
    ])('fails with %s', async (_, changes, complaint) => {
      await expect(measure([toyTask(operation, changes)], FULL)).rejects.toThrow(
        `toy echo ${operation}: ${complaint}`,
      );
    });
  },
);

test('one wrong signature in a batch is noticed, and no message comes twice', async () => {
  const seen = new Set();
  const sign = (message) =>
    seen.add(message.join()).size === 70 ? message.map((b) => ~b) : message;
  await expect(toyTask('sign', { sign }).run(100)).rejects.toThrow('rejected its own');
  expect(seen.size).toBe(101);
});

test('online signing that leaves its tokens unused fails', async () => {
  const task = toyTask('online sign', { precompute: async () => {}, tokens: () => 3 });
  await expect(task.run(3)).rejects.toThrow('did not use its tokens');
});

test("a worker's error is no time", async () => {
  const answers = ['1', '2500000', 'error rejected its own signature'];
  const source = remoteSource(
    [{ ...subject, operation: 'sign' }],
    () => async () => answers.shift(),
  );
  const [task] = await source.open();
  expect(await task.run(1)).toBe(2.5);
  await expect(task.run(1)).rejects.toThrow('rejected its own');
});

test.each([
  [[7], 7, 0],
  [[100, 9, 10, 2, 30], 10, (30 - 9) / 10],
  [[4, 1, 3, 2], 2.5, (3.25 - 1.75) / 2.5],
])('the median and spread of %j', (values, median, spread) => {
  expect(summarize(values)).toEqual({ median, spread, samples: values.length });
});

test.each([
  [74.9, { better: 'higher', must: 75, goal: 114 }, 'MISSED'],
  [75, { better: 'higher', must: 75, goal: 114 }, 'met'],
  [114, { better: 'higher', must: 75, goal: 114 }, 'goal met'],
  [1.3, { better: 'lower', must: 1.25, goal: 1 }, 'MISSED'],
  [1.1, { better: 'lower', must: 1.25, goal: 1 }, 'met'],
  [1, { better: 'lower', must: 0 }, 'MISSED'],
  [NaN, { better: 'higher', must: 1 }, 'MISSED'],
  [5, { better: 'higher' }, 'no target'],
])('%d against %j is %s', (value, bounds, verdict) => {
  expect(judge(value, bounds).verdict).toBe(verdict);
});

test('rounds are interleaved, and a slow task has fewer', async () => {
  const log = [];
  const tasks = [steadyTask('a', 0.5, log), steadyTask('b', 2, log), steadyTask('slow', 5000)];
  const timings = await measure(tasks, FULL);
  expect(log.slice(-6).join('')).toBe('abbaab');
  expect(timings.map(({ median, samples, batch }) => [median, samples, batch])).toEqual([
    [500, FULL.rounds, 4],
    [2000, FULL.rounds, 1],
    [5e6, FULL.fewestRounds, 1],
  ]);
});

test('a session pulls in baselines, takes ratios the right way up, and skips a missing peer', async () => {
  const [ours, peer, absent, other] = ['mqsig', 'peer', 'absent', 'other'].map((library, i) =>
    steadyTask(library, 4 ** i),
  );
  const missing = { ...sourceOf(absent), open: () => Promise.reject(new Error('not installed')) };
  const targets = [
    { ours, baseline: peer, better: 'higher', must: 5 },
    { ours, baseline: peer, better: 'lower', must: 1 },
    { ours, baseline: absent, better: 'higher', must: 1 },
  ];
  const sources = [...[ours, peer, other].map(sourceOf), missing];
  const results = await runSession(sources, targets, { only: '^mqsig', peers: true, quick: true });
  expect(results.timings.map(({ library }) => library)).toEqual(['mqsig', 'peer']);
  expect(results.comparisons).toMatchObject([
    { value: 4, verdict: 'MISSED' },
    { value: 0.25, verdict: 'met' },
  ]);
  expect(results.skipped).toEqual([{ library: 'absent', reason: 'not installed' }]);
});

test('tasks that are compared run side by side', () => {
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((library) => steadyTask(library, 1));
  const targets = [
    { ours: a, baseline: d },
    { ours: c, baseline: d },
  ];
  expect(sideBySide([a, b, c, d], targets)).toEqual([a, d, c, b]);
});

test('of two nested loops, only the inner one is estimated', () => {
  const texts = ['mov', 'ldr', 'eor', 'b.ne', 'add', 'b.ne'];
  const targets = { 3: 4, 5: 0 };
  const code = new Map(texts.map((text, i) => [4 * i, { text, symbol: 'f', target: targets[i] }]));
  const profile = new Map([2, 18, 18, 18, 2, 2].map((runs, i) => [4 * i, runs]));
  expect(innerLoops(code, profile)).toEqual([
    { symbol: 'f', body: ['ldr', 'eor', 'b.ne'], passes: 18, share: 0.9 },
  ]);
});

test('a page changes only between its markers', () => {
  const page = 'before\n<!-- a -->\nold\n<!-- /a -->\nafter';
  expect(replaceSections(page, { a: '$& new' })).toBe(
    'before\n<!-- a -->\n\n$& new\n\n<!-- /a -->\nafter',
  );
  expect(() => replaceSections(page, { b: '' })).toThrow('no markers');
});
