import type { Engine } from '../../engine/engine.ts';
import { type EvaluationRequest, NO_ANSWER } from '../../engine/request.ts';
import type { Case, Solution } from '../../model/problem.ts';
import type { Instrumentation } from '../../model/profile/recording.ts';
import { MIB } from '../../model/units.ts';

/** A profile is stopped where the solution would be. A count must reach the end, and counting slows every call. */
const TIME_FACTORS: Readonly<Record<Instrumentation, number>> = { profile: 1, count: 10 };
/** The output limit holds for the record too. */
const LEAST_OUTPUT_BYTES = 64 * MIB;

/** A run that is made for its recording. Its output is not checked, unless an interactor needs the answer. */
export function instrumentedRun(
  { requests, problem }: Engine,
  solution: Solution,
  testCase: Case,
  instrument: Instrumentation,
): EvaluationRequest {
  const usual = requests.evaluation(solution, testCase);
  const { cpuMs, outputBytes } = usual.limits;
  return {
    ...usual,
    program: { ...usual.program, instrument },
    answer: problem.interactor ? usual.answer : NO_ANSWER,
    limits: {
      ...usual.limits,
      cpuMs: cpuMs * TIME_FACTORS[instrument],
      outputBytes: Math.max(outputBytes, LEAST_OUTPUT_BYTES),
    },
  };
}
