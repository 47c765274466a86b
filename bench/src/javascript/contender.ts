// Turns a signature library into tasks whose every result is checked.
import { check, lazy, type Operation, type Subject, type Task } from '../harness/task.js';

type Bytes = Uint8Array<ArrayBuffer>;
type Later<T> = T | Promise<T>;

/** A library's calls, bound to one key pair. */
export interface Calls {
  sign(message: Bytes): Later<Uint8Array>;
  verify(signature: Uint8Array, message: Bytes): Later<boolean>;
}

export interface PreparedCalls extends Calls {
  precompute?(count: number): Promise<void>;
  tokens?(): number;
}

/** A library has one or both ways to use its keys. */
export interface Contender<Keys> {
  keygen(): Later<Keys>;
  oneShot?(keys: Keys): Calls;
  prepare?(keys: Keys): Later<PreparedCalls>;
}

const MESSAGE_BYTES = 32;
/** Tokens are made and used in runs of this many. */
const TOKEN_STOCK = 128;

function freshMessages(count: number): Bytes[] {
  const bytes = crypto.getRandomValues(new Uint8Array(count * MESSAGE_BYTES));
  const message = (i: number): Bytes => bytes.subarray(i * MESSAGE_BYTES, (i + 1) * MESSAGE_BYTES);
  return Array.from({ length: count }, (_, i) => message(i));
}

/** Times `count` calls, one after another. A synchronous call is not made to wait for a turn. */
async function timed<T>(count: number, call: (index: number) => Later<T>) {
  const results = new Array<T>(count);
  const start = performance.now();
  for (let index = 0; index < count; index++) {
    const result = call(index);
    results[index] = result instanceof Promise ? await result : result;
  }
  return { ms: performance.now() - start, results };
}

/** Signs fresh messages and verifies them. An untimed call before each loop warms the cache. */
async function signAndVerify(calls: Calls, count: number, beforeSigning?: () => Promise<void>) {
  const [other] = freshMessages(1);
  const messages = freshMessages(count);
  await calls.sign(other);
  await beforeSigning?.();
  const signing = await timed(count, (i) => calls.sign(messages[i]));
  const accepted = await calls.verify(signing.results[0], other);
  check(accepted === false, 'accepted a signature of another message');
  const verifying = await timed(count, (i) => calls.verify(signing.results[i], messages[i]));
  const valid = verifying.results.every((verdict) => verdict === true);
  check(valid, 'rejected its own signature');
  return { sign: signing.ms, verify: verifying.ms };
}

async function signOnline(calls: PreparedCalls, count: number): Promise<number> {
  let ms = 0;
  for (let left = count; left > 0; left -= TOKEN_STOCK) {
    const run = Math.min(left, TOKEN_STOCK);
    const times = await signAndVerify(calls, run, async () => {
      await calls.precompute?.(run);
      check(calls.tokens?.() === run, 'did not make its tokens');
    });
    check(calls.tokens?.() === 0, 'did not use its tokens');
    ms += times.sign;
  }
  return ms;
}

/** Signs by block inversion, which is to make a token and use it at once. */
const withOwnToken = (calls: PreparedCalls): Calls => ({
  ...calls,
  async sign(message) {
    await calls.precompute?.(1);
    return calls.sign(message);
  },
});

export function tasksOf<Keys>(
  subject: Subject,
  contender: Contender<Keys>,
  operations: Operation[],
): Task[] {
  const bind = async (keys: Keys, prepare: boolean): Promise<PreparedCalls> => {
    const calls = prepare ? await contender.prepare?.(keys) : contender.oneShot?.(keys);
    if (!calls) throw new Error('has no such call');
    return calls;
  };
  const keys = lazy(async () => contender.keygen());
  const prepared = lazy(async () => bind(await keys(), true));
  const oneShot = lazy(async () => bind(await keys(), false));

  const runs: Partial<Record<Operation, Task['run']>> = {
    async keygen(count) {
      const { ms, results } = await timed(count, () => contender.keygen());
      for (const pair of results) await signAndVerify(await bind(pair, !contender.oneShot), 1);
      return ms;
    },
    sign: async (count) => (await signAndVerify(await prepared(), count)).sign,
    verify: async (count) => (await signAndVerify(await prepared(), count)).verify,
    'one-shot sign': async (count) => (await signAndVerify(await oneShot(), count)).sign,
    'one-shot verify': async (count) => (await signAndVerify(await oneShot(), count)).verify,
    'block sign': async (count) =>
      (await signAndVerify(withOwnToken(await prepared()), count)).sign,
    'online sign': async (count) => signOnline(await prepared(), count),
  };
  return operations.map((operation) => {
    const run = runs[operation];
    if (!run) throw new Error(`A contender cannot ${operation}`);
    return { ...subject, operation, run };
  });
}
