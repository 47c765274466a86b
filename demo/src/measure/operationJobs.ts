// Key generation, signing and verification, for mqsig and for the standards.
import { ed25519 } from '@noble/curves/ed25519.js';
import { ml_dsa44 } from '@noble/post-quantum/ml-dsa.js';
import { getScheme, type Scheme } from 'mqsig';
import { range } from '../ui/range.ts';
import { operations, ourSchemes, rowOf, standards, ways } from './lineup.ts';
import type { ChartJob } from './protocol.ts';

type Bytes = Uint8Array<ArrayBuffer>;
type Soon<T> = T | Promise<T>;

interface Contender {
  row: string;
  keygen?(): unknown;
  sign(message: Bytes): Soon<Uint8Array | ArrayBuffer>;
  verify(signature: Bytes, message: Bytes): Soon<boolean>;
}

async function fromMqsig(scheme: Scheme): Promise<Contender[]> {
  const { publicKey, secretKey } = await scheme.keygen();
  const signer = await scheme.signer(secretKey);
  const verifier = await scheme.verifier(publicKey);
  return [
    {
      row: rowOf(scheme.id, ways.prepared),
      sign: (message) => signer.signSync(message),
      verify: (signature, message) => verifier.verifySync(signature, message),
    },
    {
      row: rowOf(scheme.id, ways.oneCall),
      keygen: () => scheme.keygen(),
      sign: (message) => scheme.sign(message, secretKey),
      verify: (signature, message) => scheme.verify(signature, message, publicKey),
    },
  ];
}

function fromNoble(name: string, library: typeof ed25519 | typeof ml_dsa44): Contender {
  const { publicKey, secretKey } = library.keygen();
  return {
    row: rowOf(name, ways.noble),
    keygen: () => library.keygen(),
    sign: (message) => library.sign(message, secretKey),
    verify: (signature, message) => library.verify(signature, message, publicKey),
  };
}

/** Nothing, where the browser lacks the algorithm or the page has no WebCrypto. */
async function fromWebCrypto(name: string): Promise<Contender[]> {
  const keygen = async () => crypto.subtle.generateKey({ name }, false, ['sign', 'verify']);
  const keys = await keygen().catch(() => undefined);
  if (!keys || !('privateKey' in keys)) return [];
  return [
    {
      row: rowOf(name, ways.webCrypto),
      keygen,
      sign: (message) => crypto.subtle.sign({ name }, keys.privateKey, message),
      verify: (signature, message) =>
        crypto.subtle.verify({ name }, keys.publicKey, signature, message),
    },
  ];
}

/** Calls `work` with 0, 1, 2, …, and waits only for work that returns a promise. */
function jobOf(panel: string, row: string, work: (turn: number) => unknown): ChartJob {
  let turn = 0;
  async function repeat(count: number) {
    for (let i = 0; i < count; i++) {
      const result = work(turn++);
      if ((result instanceof Promise ? await result : result) === false) {
        throw new Error(`${row} refused its own signature.`);
      }
    }
  }
  return { panel, row, repeat };
}

async function jobsOf({ row, keygen, sign, verify }: Contender): Promise<ChartJob[]> {
  // How often a signer retries depends on the message, so one message would not be typical.
  const messages = range(0, 256).map(() => crypto.getRandomValues(new Uint8Array(32)));
  const signatures: Bytes[] = [];
  for (const message of messages.slice(0, 8)) signatures.push(new Uint8Array(await sign(message)));
  const [generating, signing, verifying] = operations;
  return [
    ...(keygen ? [jobOf(generating, row, keygen)] : []),
    jobOf(signing, row, (turn) => sign(messages[turn % messages.length]!)),
    jobOf(verifying, row, (turn) => {
      const index = turn % signatures.length;
      return verify(signatures[index]!, messages[index]!);
    }),
  ];
}

export async function operationJobs(schemeId: string): Promise<ChartJob[]> {
  const contenders: Contender[] = [];
  for (const scheme of ourSchemes(getScheme(schemeId)))
    contenders.push(...(await fromMqsig(scheme)));
  for (const { name, library } of standards) {
    contenders.push(fromNoble(name, library), ...(await fromWebCrypto(name)));
  }
  return (await Promise.all(contenders.map(jobsOf))).flat();
}
