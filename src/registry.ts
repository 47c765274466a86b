import { invalidArgument, quote } from './arguments.js';
import { schemeIds } from './parameters.js';
import { schemeFor } from './scheme.js';
import type { Scheme } from './types.js';

export function findScheme(id: unknown): Scheme | undefined {
  const known = schemeIds.find((candidate) => candidate === id);
  return known && schemeFor(known);
}

/**
 * The scheme with this id, such as `uov-r2-Is-pkc`. Look at its `security` before you trust it.
 * @throws MqsigError `INVALID_ARGUMENT` if the id is not in `schemeIds`.
 */
export function getScheme(id: string): Scheme {
  const scheme = findScheme(id);
  if (scheme) return scheme;
  const spelling = typeof id === 'string' ? id.toLowerCase().replaceAll('_', '-') : '';
  const example = schemeIds.find((known) => known.toLowerCase() === spelling) ?? 'uov-r2-Is-pkc';
  throw invalidArgument('id', `one of schemeIds, such as "${example}"`, quote(id));
}
