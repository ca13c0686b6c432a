import type { Engine } from '../../engine/engine.ts';
import { judgeCase } from '../../engine/judge-case.ts';
import type { Program } from '../../languages/program.ts';
import type { CaseResult } from '../../model/result.ts';
import type { Submission } from '../../packages/draft.ts';

/** A submission that builds here. */
export interface Contender {
  readonly submission: Submission;
  readonly program: Program;
}

/** The results in case order, up to the one that `isLast` picks. `cpuMs` stands in for the cases' time limits. */
export async function runUntil(
  engine: Engine,
  { submission, program }: Contender,
  cpuMs: number | undefined,
  isLast: (result: CaseResult) => boolean,
): Promise<CaseResult[]> {
  const { id, cases } = engine.problem;
  const label = `${id}: running ${submission.name}`;
  const results: CaseResult[] = [];
  await engine.each({
    items: cpuMs ? cases.map((test) => ({ ...test, limits: { ...test.limits, cpuMs } })) : cases,
    work: (testCase, job) => judgeCase(job, { program, testCase, isReference: true }),
    take(result) {
      engine.settings.emit({ type: 'progress', label, done: results.push(result), total: cases.length });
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
