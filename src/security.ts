// What is publicly known of each set. docs/security.md has the sources.
import type { SchemeId } from './parameters.js';
import type { Security } from './types.js';

const RECONSTRUCTED =
  "This set is a reconstruction: the designers' verifier accepts its signatures, but no code of " +
  'theirs was found to confirm its keys.';

const misses = (cost: number, bar: number): string =>
  `key recovery is estimated at 2^${cost} operations, where its level asks for 2^${bar}.`;

function rainbow(level: string): Security {
  const attack = 'Rainbow is broken (Beullens, 2022) and NIST did not select it.';
  if (level === 'I') {
    const summary = `${attack} At this size the secret key can be recovered in practice.`;
    return { status: 'broken', summary };
  }
  const cost = level === 'III' ? misses(157, 207) : misses(206, 272);
  return {
    status: 'weakened',
    summary: `${attack} No practical attack on this size is known, but ${cost}`,
  };
}

function mqSign(variant: string): Security {
  switch (variant) {
    case 'ss':
    case 'rs':
      return {
        status: 'broken',
        summary:
          'Broken: the secret key can be recovered from the public key in seconds (Aulbach, ' +
          'Samardjiska and Trimoska, 2023), and the designers withdrew this variant.',
      };
    case 'sr':
      return {
        status: 'broken',
        summary:
          'Broken: a forgery attack on its sparse terms was published in 2023, and the designers ' +
          'dropped this variant.',
      };
    case 'lr':
      return {
        status: 'weakened',
        summary:
          'All three sizes miss their levels: forgery takes about 2^112 operations at level I ' +
          '(Ran and Trimoska, 2024). KpqC did not select MQ-Sign.',
      };
    default:
      return {
        status: 'weakened',
        summary:
          'No practical attack is known, but this is UOV at or near a size that was replaced ' +
          'after attacks, so assume that it misses its level. KpqC did not select MQ-Sign.',
      };
  }
}

function uov(size: string): Security {
  if (size === 'Is') {
    const summary = "This size of UOV is a candidate in round 3 of NIST's additional signatures.";
    return { status: 'candidate', summary };
  }
  const cost =
    size === 'Ip' ? misses(128, 143) : size === 'III' ? misses(182, 207) : misses(223, 272);
  return {
    status: 'weakened',
    summary: `Round 3 of UOV replaced this size. No practical attack is known, but ${cost}`,
  };
}

export function securityOf(id: SchemeId): Security {
  const [family, second, third] = id.split('-');
  const { status, summary } =
    family === 'rainbow' ? rainbow(second) : family === 'uov' ? uov(third) : mqSign(third);
  const origin = /^mq-sign-r[rs]-/.test(id) ? ` ${RECONSTRUCTED}` : '';
  return Object.freeze({ status, summary: `${summary} It is not a standard.${origin}` });
}
