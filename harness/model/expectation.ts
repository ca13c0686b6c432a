import type { Expectation } from './problem.ts';
import { type Outcome, VERDICTS } from './verdict.ts';

const DEFAULT: Expectation = { verdicts: ['AC'] };

/** `caseVerdicts` matter only to an expectation that is `onSomeCase`. */
export function meetsExpectation(
  { verdict, score }: { readonly verdict: Outcome; readonly score: number | null },
  { verdicts, score: range, onSomeCase }: Expectation = DEFAULT,
  caseVerdicts: readonly Outcome[] = [],
): boolean {
  const isScoreRight = !range || (score !== null && score >= range.min - 1e-6 && score <= range.max + 1e-6);
  // Other judges let a flood of output run on until it is too slow, crashes or is wrong, so OLE fits any label.
  const wanted: readonly Outcome[] = onSomeCase ? [...verdicts, 'OLE'] : verdicts;
  const seen = onSomeCase && verdict !== 'JE' ? [verdict, ...caseVerdicts] : [verdict];
  const isVerdictRight = verdicts.length === 0 ? verdict !== 'JE' : seen.some((one) => wanted.includes(one));
  return isVerdictRight && isScoreRight;
}

/** As it is written after `expect:`. */
export function describeExpectation({ verdicts, score, onSomeCase }: Expectation = DEFAULT): string {
  const namesVerdict = verdicts.length > 0 && !(score && verdicts.length >= VERDICTS.length - 2);
  const range =
    score && (score.min === score.max ? `score ${score.min}` : `score ${score.min}..${score.max}`);
  return [namesVerdict && `${verdicts.join(' or ')}${onSomeCase ? ' on some case' : ''}`, range]
    .filter(Boolean)
    .join(', ');
}
