import type { Engine } from '../../engine/engine.ts';
import { NO_ANSWER } from '../../engine/request.ts';
import type { Program } from '../../languages/program.ts';
import type { Source } from '../../model/problem.ts';
import type { CaseResult } from '../../model/result.ts';
import type { Submission } from '../../packages/draft.ts';

/** A submission that builds here. */
export interface Contender {
  readonly submission: Submission;
  readonly source: Source;
  readonly program: Program;
}

/** The results in case order, up to the one that `isLast` picks. `cpuMs` stands in for the cases' time limits. */
export async function runUntil(
  engine: Engine,
  { submission, source }: Contender,
  cpuMs: number | undefined,
  isLast: (result: CaseResult) => boolean,
): Promise<CaseResult[]> {
  const { id, cases } = engine.problem;
  const label = `${id}: running ${submission.name}`;
  const results: CaseResult[] = [];
  await engine.each({
    items: cases,
    work(testCase, job) {
      const limits = { ...engine.requests.limits(testCase), ...(cpuMs && { cpuMs }) };
      // The reference is yet to be chosen, so only a stated answer counts.
      const answer = testCase.answer ? engine.requests.answer(testCase) : NO_ANSWER;
      return engine.judgeCase(job, {
        solution: { source, isReference: false },
        testCase,
        changes: { limits, answer },
      });
    },
    take(result) {
      engine.emit({
        type: 'progress',
        phase: 'judge',
        label,
        done: results.push(result),
        total: cases.length,
      });
      return isLast(result) ? 'stop' : undefined;
    },
  });
  engine.signal.throwIfAborted();
  return results;
}

/** For a submission whose label the run does not bear out. */
export function mismatchOf({ submission, program }: Contender, failure: CaseResult | undefined): string {
  const { origin, label } = submission;
  const isSlowPython = failure?.verdict === 'TLE' && program.languageId === 'python';
  const advice = isSlowPython ? ' Juries often run Python under PyPy, which judge.yaml can name.' : '';
  const why = failure?.message ? ` (${failure.message.split('\n')[0]})` : '';
  const outcome = failure ? `gets ${failure.verdict} on ${failure.name}${why}` : 'passes every case here';
  return `${origin} is labelled ${label}, but ${outcome}.${advice}`;
}
