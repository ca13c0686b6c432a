import type { Expectation } from './problem.ts';
import { type Outcome, VERDICTS } from './verdict.ts';

const DEFAULT: Expectation = { verdicts: ['AC'] };

export function meetsExpectation(
  { verdict, score }: { readonly verdict: Outcome; readonly score: number | null },
  { verdicts, score: range }: Expectation = DEFAULT,
): boolean {
  const isScoreRight = !range || (score !== null && score >= range.min - 1e-6 && score <= range.max + 1e-6);
  const isVerdictRight = verdicts.length === 0 ? verdict !== 'JE' : verdicts.some((one) => one === verdict);
  return isVerdictRight && isScoreRight;
}

/** As it is written after `expect:`. */
export function describeExpectation({ verdicts, score }: Expectation = DEFAULT): string {
  const namesVerdict = verdicts.length > 0 && !(score && verdicts.length >= VERDICTS.length - 2);
  const range =
    score && (score.min === score.max ? `score ${score.min}` : `score ${score.min}..${score.max}`);
  return [namesVerdict && verdicts.join(' or '), range].filter(Boolean).join(', ');
}
