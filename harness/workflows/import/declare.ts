import type { Engine } from '../../engine/engine.ts';
import type { CaseResult } from '../../model/result.ts';
import { isFailure, type Verdict } from '../../model/verdict.ts';
import type { Notify, Submission } from '../../packages/draft.ts';
import { type Contender, mismatchOf, runUntil } from './trial-run.ts';

/** The search for the labelled verdict ends after this many time limits have been spent on it. */
const MOST_TIMEOUTS = 3;

/**
 * A package's label says that some case gets that verdict; a declaration here is about the first failing case.
 * Where a run shows the two to differ, the declaration allows both. Any other mismatch is left for `verify`.
 */
export async function withFirstFailure(
  engine: Engine,
  contender: Contender,
  cpuMs: number | undefined,
  notify: Notify,
): Promise<Submission> {
  const { submission } = contender;
  const { verdicts } = submission.expectation;
  if (verdicts.length === 0 || verdicts.includes('AC')) return submission;
  // Other judges let a flood of output run on, until it is too slow, crashes or is wrong.
  const fitsLabel = ({ verdict }: CaseResult): boolean =>
    verdict === 'OLE' || verdicts.some((one) => one === verdict);
  let timeouts = 0;
  const results = await runUntil(engine, contender, cpuMs, (result) => {
    if (result.verdict === 'TLE') timeouts++;
    return fitsLabel(result) || result.verdict === 'JE' || timeouts >= MOST_TIMEOUTS;
  });
  const first = results.find(({ verdict }) => isFailure(verdict));
  if (!first || !results.some(fitsLabel)) {
    if (results.every(({ verdict }) => verdict !== 'UNCHECKED')) notify(mismatchOf(contender, first));
    return submission;
  }
  const verdict = first.verdict as Verdict;
  if (verdicts.includes(verdict)) return submission;
  notify(`${submission.origin} first fails with ${verdict}, on ${first.name}, so it declares that too.`);
  return { ...submission, expectation: { ...submission.expectation, verdicts: [...verdicts, verdict] } };
}
