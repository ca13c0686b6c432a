import type { Data } from '../../model/data.ts';
import { countOf } from '../../model/units.ts';
import { resumePoint } from './common-prefix.ts';
import { ACCEPTED, type ComparisonResult } from './comparison.ts';
import { type OutputToken, tokensOf } from './cursor.ts';
import { integerOf } from './testlib-values.ts';

interface Multiset {
  readonly count: number;
  readonly fingerprint: bigint;
  readonly malformed?: OutputToken;
}

const INT64 = integerOf(64);
/** The Mersenne prime 2^127 - 1, and a point with no pattern in it, far above every 64-bit integer. */
const PRIME = (1n << 127n) - 1n;
const POINT = 0x5bd1_e995_9e37_79b9_7f4a_7c15_c2b2_ae35n;

/** testlib's uncmp: the same integers in any order. */
export function compareUnordered(output: Data, answer: Data, skippedBytes: number): ComparisonResult {
  if (resumePoint(output, answer) === undefined) return ACCEPTED;
  const expected = multisetOf(answer, 0);
  if (expected.malformed) {
    return { verdict: 'JE', reason: `the answer holds something that is not ${INT64.noun}` };
  }
  const received = multisetOf(output, skippedBytes);
  if (received.malformed) {
    const at = { outputOffset: received.malformed.offset, answerOffset: 0 };
    return { verdict: 'PE', reason: `this is not ${INT64.noun}`, at };
  }
  if (received.count !== expected.count) {
    return { verdict: 'WA', reason: `expected ${countOf(expected.count, 'integer')}, not ${received.count}` };
  }
  if (received.fingerprint === expected.fingerprint) return ACCEPTED;
  return { verdict: 'WA', reason: "these are not the answer's integers, in any order" };
}

/**
 * Sorting would hold every number. The product of (POINT - x) is a polynomial whose roots are the
 * numbers, so two different lists of n numbers agree on at most n of the 2^127 points.
 */
function multisetOf(data: Data, start: number): Multiset {
  let count = 0;
  let fingerprint = 1n;
  for (const token of tokensOf(data, start)) {
    if (!INT64.isValid(token.text)) return { count, fingerprint, malformed: token };
    fingerprint = (fingerprint * (POINT - BigInt(token.text))) % PRIME;
    count++;
  }
  return { count, fingerprint };
}
