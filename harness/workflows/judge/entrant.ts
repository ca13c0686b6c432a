import { setMaxListeners } from 'node:events';
import type { Job } from '../../engine/job.ts';
import { judgeCase } from '../../engine/judge-case.ts';
import type { Program } from '../../languages/program.ts';
import type { Case, Solution } from '../../model/problem.ts';
import { type CaseResult, notRun } from '../../model/result.ts';
import { isFailure } from '../../model/verdict.ts';
import type { Skipper } from './skipping.ts';

/** One solution on its way through the cases. */
export interface Entrant {
  /** May be called for several cases at once. */
  judge(job: Job, testCase: Case, place: number): Promise<CaseResult>;
  /** Called in case order. What is skipped is decided here, so it does not depend on what ran in parallel. */
  settle(result: CaseResult): CaseResult;
}

export function createEntrant(
  solution: Solution,
  program: Program,
  skipper: Skipper,
  runsParts: boolean,
): Entrant {
  const running = new Set<string>();
  let cancel = new AbortController();
  let signal: AbortSignal | undefined;
  let firstFailure = Number.POSITIVE_INFINITY;

  return {
    async judge(job, testCase, place) {
      const { name } = testCase;
      if (skipper.reasonFor(name)) return notRun(name, 'SKIPPED');
      signal ??= eitherOf(job.signal, cancel.signal);
      const own = signal;
      const mayRunParts = (): boolean => {
        firstFailure = Math.min(firstFailure, place);
        return runsParts && firstFailure === place;
      };
      running.add(name);
      try {
        return await judgeCase(
          { ...job, signal: own },
          { program, testCase, isReference: solution.isReference, mayRunParts },
        );
      } catch (error) {
        if (job.signal.aborted || !own.aborted) throw error;
        return notRun(name, 'SKIPPED');
      } finally {
        running.delete(name);
      }
    },
    settle(result) {
      const reason = skipper.reasonFor(result.name);
      if (reason) return notRun(result.name, 'SKIPPED', reason);
      skipper.note(result);
      if (isFailure(result.verdict) && [...running].every(skipper.reasonFor)) {
        cancel.abort();
        cancel = new AbortController();
        signal = undefined;
      }
      return result;
    },
  };
}

/** Every job listens to it, which Node would otherwise warn about. */
function eitherOf(...signals: AbortSignal[]): AbortSignal {
  const signal = AbortSignal.any(signals);
  setMaxListeners(0, signal);
  return signal;
}
