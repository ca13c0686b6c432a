import type { Program } from '../languages/program.ts';
import { JudgeError } from '../model/errors.ts';
import { describeInvalid } from '../model/invalid-input.ts';
import type { Case } from '../model/problem.ts';
import { type CaseResult, notRun } from '../model/result.ts';
import { isFailure } from '../model/verdict.ts';
import { answerOf } from './answers.ts';
import { type Attempt, attempt, type Task } from './attempt.ts';
import { cleaned } from './clean-data.ts';
import { describeAttempt } from './describe.ts';
import { limitsFor, withAllowance } from './execute.ts';
import { inputOf, validate } from './inputs.ts';
import type { Job } from './job.ts';

export interface Trial {
  readonly program: Program;
  readonly testCase: Case;
  /** The reference cannot be checked against its own answer. */
  readonly isReference: boolean;
  /** Asked after a failure: whether it is worth running parts of the input to learn which sub-case is at fault. */
  readonly mayRunParts?: () => boolean;
}

/** A fault of the judge or the problem comes back as JE. It rejects when the job is cancelled. */
export async function judgeCase(job: Job, trial: Trial): Promise<CaseResult> {
  try {
    const task = await prepare(job, trial);
    const final = await fairAttempt(job, task);
    const result = describeAttempt(job, task, final);
    if (!isFailure(result.verdict) || result.verdict === 'JE') return result;
    const flaw = await flawIn(job, task);
    if (flaw) return { ...result, message: [result.message, flaw].filter(Boolean).join('\n') };
    if (!job.problem.subcases) return result;
    const { withSubcase } = await import('./subcases/locate.ts');
    return await withSubcase(job, task, final, result, trial.mayRunParts?.() ?? false);
  } catch (error) {
    job.signal.throwIfAborted();
    if (error instanceof JudgeError) return notRun(trial.testCase.name, 'JE', error.message);
    throw error;
  }
}

/** A case that the user typed may be what is wrong. It may also pass the limits on purpose, so the verdict stands. */
async function flawIn(job: Job, { testCase, input }: Task): Promise<string | undefined> {
  const invalid = testCase.isAdded && (await validate(job, input, testCase.validatorArgs));
  return invalid ? `The input at ${testCase.origin} is not valid: ${describeInvalid(invalid)}` : undefined;
}

/** An attempt that other work cannot have pushed over the time limit. */
export async function fairAttempt(job: Job, task: Task): Promise<Attempt> {
  const first = await attempt(job, task);
  return isNearMiss(first) && job.hadCompany() ? job.alone(() => attempt(job, task)) : first;
}

async function prepare(job: Job, { program, testCase, isReference }: Trial): Promise<Task> {
  const input = await inputOf(job, testCase);
  const takesOnlyStated = isReference || job.problem.interactor;
  const answer = takesOnlyStated
    ? testCase.answer && cleaned(job, testCase.answer)
    : await answerOf(job, testCase, input);
  return { program, testCase, input, answer, limits: withAllowance(limitsFor(job, testCase), program) };
}

/** It finished a little late, or was busy and still met the wall backstop. Other runs may have caused either. */
function isNearMiss({ verdict, execution: { stoppedFor, cpuMs, wallMs } }: Attempt): boolean {
  return verdict === 'TLE' && (stoppedFor === null || (stoppedFor === 'wall' && (cpuMs ?? 0) > wallMs / 50));
}
