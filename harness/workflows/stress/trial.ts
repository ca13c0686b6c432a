import type { Engine } from '../../engine/engine.ts';
import type { Job } from '../../engine/pool.ts';
import { NO_ANSWER, unsavedCase } from '../../engine/request.ts';
import type { Data } from '../../model/data.ts';
import { JudgeError } from '../../model/errors.ts';
import type { Solution } from '../../model/problem.ts';
import type { CaseResult } from '../../model/result.ts';
import { MIB } from '../../model/units.ts';
import { isFailure } from '../../model/verdict.ts';
import { readAll, readRange } from '../../platform/data.ts';

/** The solution under stress, and what is known of it so far. */
export interface StressTarget {
  readonly solution: Solution;
  readonly against?: Solution;
  readonly seed: number;
  /** Digests of inputs not worth running again. It grows only as results are taken, so in a fixed order. */
  readonly passed: Set<string>;
}

export interface FailingInput {
  readonly input: Buffer;
  readonly answer?: Buffer;
  /** Its start, if it is long. */
  readonly output: Buffer;
  readonly result: CaseResult;
  /** Equal for failures of one kind: the verdict, and for a crash its signal or exit code. */
  readonly way: string;
}

export const COUNTEREXAMPLE = 'the counterexample';
export const MOST_REPORTED_BYTES = MIB;

/** Runs the solution on an input with a fresh answer. Given `like`, a failure of another kind counts as none. */
export async function failureOn(
  { requests }: Engine,
  job: Job,
  { solution, against }: StressTarget,
  input: Data,
  like?: FailingInput,
): Promise<FailingInput | undefined> {
  const testCase = unsavedCase(input, undefined, COUNTEREXAMPLE);
  const freshAnswer = against ? requests.answerBy(against, testCase) : NO_ANSWER;
  // A crash or a broken limit shows without an answer, which saves a run for each candidate that passes.
  const isChecked = !like || like.way === 'WA' || like.way === 'PE';
  const request = { ...requests.evaluation(solution, testCase), answer: isChecked ? freshAnswer : NO_ANSWER };
  const evaluation = await job.evaluate(request);
  const { verdict, message, execution } = evaluation;
  if (verdict === 'JE') throw new JudgeError(message ?? 'the checker failed');
  const way = verdict === 'RE' ? `RE ${execution.signal ?? execution.exitCode}` : verdict;
  if (!isFailure(verdict) || (like && way !== like.way)) return undefined;
  const result = { name: testCase.name, ...evaluation.result };
  const output = Buffer.from(readRange(evaluation.output, 0, MOST_REPORTED_BYTES + 1));
  const known = evaluation.answer ?? (await job.answer(freshAnswer));
  return { input: readAll(input), answer: known && readAll(known), output, result, way };
}
