// mqsig, through its public API alone.
import { getScheme, type KeyPair, type MqSignSigner, type Signer } from 'mqsig';
import { CLASSIC_RAINBOW, CLASSIC_UOV, LEVELS, PREPARED } from '../harness/libraries.js';
import { OURS, type Operation, type Source } from '../harness/task.js';
import { tasksOf, type Contender } from './contender.js';

/** The sets that a run measures unless it is asked for all. */
export const USUAL_SCHEMES = [
  ...CLASSIC_RAINBOW,
  'rainbow-I-compressed',
  ...CLASSIC_UOV,
  'uov-r2-Is-pkc',
  'uov-r2-Is-pkc-skc',
  ...LEVELS.map((level) => `mq-sign-rr-${level}`),
  'mq-sign2-rr-I',
  'mq-sign2-rr-V',
];

const hasTokens = (signer: Signer): signer is MqSignSigner => 'precompute' in signer;

function contenderOf(id: string): Contender<KeyPair> {
  const scheme = getScheme(id);
  return {
    keygen: () => scheme.keygen(),
    oneShot: ({ publicKey, secretKey }) => ({
      sign: (message) => scheme.sign(message, secretKey),
      verify: (signature, message) => scheme.verify(signature, message, publicKey),
    }),
    async prepare({ publicKey, secretKey }) {
      const signer = await scheme.signer(secretKey);
      const verifier = await scheme.verifier(publicKey);
      return {
        sign: (message) => signer.signSync(message),
        verify: (signature, message) => verifier.verifySync(signature, message),
        ...(hasTokens(signer) && {
          precompute: (count) => signer.precompute(count),
          tokens: () => signer.precomputed,
        }),
      };
    },
  };
}

export function ourSource(ids: readonly string[]): Source {
  const tasks = ids.flatMap((scheme) => {
    const operations: Operation[] = [...PREPARED, 'one-shot sign', 'one-shot verify'];
    if (scheme.startsWith('mq-sign')) operations.push('online sign');
    if (scheme.startsWith('mq-sign-rr')) operations.push('block sign');
    return tasksOf({ library: OURS, scheme }, contenderOf(scheme), operations);
  });
  return { library: OURS, works: tasks, open: async () => tasks };
}
