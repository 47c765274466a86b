// Who is compared, in both the size charts and the time charts.
import { ed25519 } from '@noble/curves/ed25519.js';
import { ml_dsa44 } from '@noble/post-quantum/ml-dsa.js';
import { rainbow_I_classic, type Scheme, uov_r2_Is_pkc } from 'mqsig';

/** The page's first scheme, the package's default, and the user's choice. */
export const ourSchemes = (chosen: Scheme): Scheme[] => [
  ...new Set([rainbow_I_classic, uov_r2_Is_pkc, chosen]),
];

export const standards = [
  { name: 'ML-DSA-44', library: ml_dsa44, standing: 'post-quantum standard' },
  { name: 'Ed25519', library: ed25519, standing: 'not post-quantum' },
] as const;

export const operations = ['Key generation', 'Signing', 'Verification'] as const;

/** The ways of calling a scheme, each of which gets its own row. */
export const ways = {
  prepared: 'prepared key',
  oneCall: 'one call',
  noble: 'noble, JavaScript',
  webCrypto: 'WebCrypto, native',
} as const;

export const rowOf = (name: string, way: string): string => `${name} · ${way}`;
