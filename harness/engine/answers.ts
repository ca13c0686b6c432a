import { basename } from 'node:path';
import type { Data } from '../model/data.ts';
import { decideVerdict } from '../model/decide.ts';
import { JudgeError } from '../model/errors.ts';
import type { Case, Solution } from '../model/problem.ts';
import type { Outcome } from '../model/verdict.ts';
import { cacheKey } from '../platform/cache.ts';
import { cleaned, retained } from './clean-data.ts';
import { EMPTY, execute, withAllowance } from './execute.ts';
import type { Job } from './job.ts';
import { builtProgram } from './problem-programs.ts';
import { madeOnce } from './shared.ts';
import { digestOf, storedData } from './stored-data.ts';

/** Supplying an answer is no test of speed, so a busy machine must not turn it into a failure. */
const TIME_FACTOR = 3;

/** A trusted solution failed, with this verdict. */
export class NoAnswerError extends JudgeError {
  constructor(
    message: string,
    readonly verdict: Outcome,
  ) {
    super(message);
  }
}

/** The case's own answer, else the reference's, else undefined. */
export async function answerOf(job: Job, testCase: Case, input: Data): Promise<Data | undefined> {
  const { reference } = job.problem;
  if (testCase.answer) return cleaned(job, testCase.answer);
  if (!reference) return undefined;
  const stored = madeOnce(job.shared.answers, testCase, job, async () => {
    const { key } = await builtProgram(job, reference.source, 'solution');
    const name = cacheKey('answer', key, job.problem.outputFile ?? '', digestOf(input));
    return storedData(name, () => solve(job, reference, input));
  });
  return cleaned(job, await stored);
}

/** What a trusted solution writes for an input. If it fails, that is a JudgeError. */
export async function solve(job: Job, solver: Solution, input: Data): Promise<Data> {
  const program = await builtProgram(job, solver.source, 'solution');
  const { limits } = job.problem;
  const run = await execute(
    job,
    program,
    input,
    withAllowance({ ...limits, cpuMs: limits.cpuMs * TIME_FACTOR }, program),
  );
  const { verdict, message } = decideVerdict(run);
  if (verdict === 'UNCHECKED') return cleaned(job, retained(job, run.output ?? EMPTY));
  const name = solver.isReference ? `the reference (${basename(solver.source.path)})` : solver.name;
  throw new NoAnswerError(`${name} gives no answer for this input: ${verdict}, ${message}`, verdict);
}
