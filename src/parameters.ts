// What must be known of each set before the module has loaded. A test holds it to the C core.
import type { Lengths } from './types.js';

/** Bytes of public key, secret key and signature. */
const SIZES = {
  'rainbow-I-classic': [161600, 103648, 66],
  'rainbow-I-circumzenithal': [60192, 103648, 66],
  'rainbow-I-compressed': [60192, 64, 66],
  'rainbow-III-classic': [882080, 626048, 164],
  'rainbow-III-circumzenithal': [264608, 626048, 164],
  'rainbow-III-compressed': [264608, 64, 164],
  'rainbow-V-classic': [1930600, 1408736, 212],
  'rainbow-V-circumzenithal': [536136, 1408736, 212],
  'rainbow-V-compressed': [536136, 64, 212],
  'mq-sign-ss-I': [328441, 15561, 134],
  'mq-sign-ss-III': [1238761, 37729, 200],
  'mq-sign-ss-V': [2892961, 66421, 260],
  'mq-sign-rs-I': [328441, 133137, 134],
  'mq-sign-rs-III': [1238761, 485281, 200],
  'mq-sign-rs-V': [2892961, 1110709, 260],
  'mq-sign-sr-I': [328441, 164601, 134],
  'mq-sign-sr-III': [1238761, 610273, 200],
  'mq-sign-sr-V': [2892961, 1416181, 260],
  'mq-sign-rr-I': [328441, 282177, 134],
  'mq-sign-rr-III': [1238761, 1057825, 200],
  'mq-sign-rr-V': [2892961, 2460469, 260],
  'mq-sign2-lr-I': [322967, 160881, 150],
  'mq-sign2-lr-III': [1225441, 601249, 216],
  'mq-sign2-lr-V': [2869441, 1400113, 276],
  'mq-sign2-rr-I': [323031, 276649, 150],
  'mq-sign2-rr-III': [1225505, 1044385, 216],
  'mq-sign2-rr-V': [2869505, 2436769, 276],
  'uov-r2-Is-classic': [412160, 348704, 96],
  'uov-r2-Is-pkc': [66576, 348704, 96],
  'uov-r2-Is-pkc-skc': [66576, 32, 96],
  'uov-r2-Ip-classic': [278432, 237896, 128],
  'uov-r2-Ip-pkc': [43576, 237896, 128],
  'uov-r2-Ip-pkc-skc': [43576, 32, 128],
  'uov-r2-III-classic': [1225440, 1044320, 200],
  'uov-r2-III-pkc': [189232, 1044320, 200],
  'uov-r2-III-pkc-skc': [189232, 32, 200],
  'uov-r2-V-classic': [2869440, 2436704, 260],
  'uov-r2-V-pkc': [446992, 2436704, 260],
  'uov-r2-V-pkc-skc': [446992, 32, 260],
} as const;

/** A later release may add ids. An id never changes its bytes. */
export type SchemeId = keyof typeof SIZES;

export type HashName = 'sha256' | 'sha384' | 'sha512' | 'shake256';

export interface ParameterSet {
  readonly id: SchemeId;
  readonly family: 'rainbow' | 'mq-sign' | 'uov';
  readonly hash: HashName;
  readonly lengths: Lengths;
}

/** The ids of all schemes, the broken ones included. */
export const schemeIds: readonly SchemeId[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(SIZES) as SchemeId[],
);

export function parametersOf(id: SchemeId): ParameterSet {
  const [publicKey, secretKey, signature] = SIZES[id];
  const set = (family: ParameterSet['family'], hash: HashName, seed: number, entropy: number) => {
    const lengths = Object.freeze({ seed, entropy, publicKey, secretKey, signature });
    return { id, family, hash, lengths };
  };
  if (id.startsWith('uov')) return set('uov', 'shake256', 32, 16);
  if (id.startsWith('mq-sign2')) return set('mq-sign', 'shake256', 32, 32);
  if (id.startsWith('mq-sign')) return set('mq-sign', 'sha512', 32, 0);
  const hash = id.includes('-I-') ? 'sha256' : id.includes('-III-') ? 'sha384' : 'sha512';
  return set('rainbow', hash, id.endsWith('classic') ? 32 : 64, 0);
}
