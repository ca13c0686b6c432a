import { solve } from '../../engine/answers.ts';
import { describeAttempt } from '../../engine/describe.ts';
import { limitsFor, withAllowance } from '../../engine/execute.ts';
import type { Job } from '../../engine/job.ts';
import { fairAttempt } from '../../engine/judge-case.ts';
import type { Program } from '../../languages/program.ts';
import type { Data } from '../../model/data.ts';
import { JudgeError } from '../../model/errors.ts';
import type { Case, Solution } from '../../model/problem.ts';
import type { CaseResult } from '../../model/result.ts';
import { MIB } from '../../model/units.ts';
import { isFailure } from '../../model/verdict.ts';
import { readAll, readRange } from '../../platform/data.ts';

/** The solution under stress, and what is known of it so far. */
export interface Subject {
  readonly program: Program;
  readonly against?: Solution;
  readonly seed: number;
  /** Digests of inputs not worth running again. It grows only as results are taken, so in a fixed order. */
  readonly passed: Set<string>;
}

export interface Failure {
  readonly input: Buffer;
  readonly answer?: Buffer;
  /** Its start, if it is long. */
  readonly output: Buffer;
  readonly result: CaseResult;
  /** Equal for failures of one kind: the verdict, and for a crash its signal or exit code. */
  readonly way: string;
}

export const MOST_REPORTED_BYTES = MIB;

/** Runs the solution on an input with a fresh answer. Given `like`, a failure of another kind counts as none. */
export async function failureOn(
  job: Job,
  { program, against }: Subject,
  input: Data,
  like?: Failure,
): Promise<Failure | undefined> {
  const freshAnswer = async (): Promise<Data | undefined> => against && solve(job, against, input);
  // A crash or a broken limit shows without an answer, which saves a run for each candidate that passes.
  const isChecked = !like || like.way === 'WA' || like.way === 'PE';
  const limits = withAllowance(limitsFor(job), program);
  const answer = isChecked ? await freshAnswer() : undefined;
  const task = { program, testCase: caseOf(input), input, answer, limits };
  const attempt = await fairAttempt(job, task);
  const { verdict, message, execution } = attempt;
  if (verdict === 'JE') throw new JudgeError(message ?? 'the checker failed');
  const way = verdict === 'RE' ? `RE ${execution.signal ?? execution.exitCode}` : verdict;
  if (!isFailure(verdict) || (like && way !== like.way)) return undefined;
  const result = describeAttempt(job, task, attempt);
  const output = Buffer.from(readRange(attempt.output, 0, MOST_REPORTED_BYTES + 1));
  const known = answer ?? (await freshAnswer());
  return { input: readAll(input), answer: known && readAll(known), output, result, way };
}

export function caseOf(input: Data, answer?: Data): Case {
  return { name: 'the counterexample', origin: 'stress', sample: false, input, answer };
}
