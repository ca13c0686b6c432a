import type { Program } from '../languages/program.ts';
import type { Data } from '../model/data.ts';
import { type Decision, decideVerdict, type Evidence } from '../model/decide.ts';
import type { Case, Limits } from '../model/problem.ts';
import type { Utterance } from '../model/result.ts';
import { checkOutput, standardOf } from './check.ts';
import { retained } from './clean-data.ts';
import { EMPTY, execute } from './execute.ts';
import type { Job } from './job.ts';

/** Everything needed to run a program once and check it. */
export interface Task {
  readonly program: Program;
  readonly testCase: Case;
  readonly input: Data;
  readonly answer: Data | undefined;
  readonly limits: Limits;
}

export interface Attempt extends Evidence, Decision {
  /** Lasts until the job's next run. */
  readonly output: Data;
  readonly dialogue?: readonly Utterance[];
}

/** One run, and its check outside the timed interval. */
export async function attempt(job: Job, task: Task): Promise<Attempt> {
  const { problem } = job;
  if (problem.interactor) return (await import('./interaction.ts')).interact(job, problem.interactor, task);
  const run = await execute(job, task.program, task.input, task.limits);
  const unchecked = decideVerdict(run);
  if (unchecked.verdict !== 'UNCHECKED' || !task.answer)
    return { ...run, ...unchecked, output: run.output ?? EMPTY };
  const output =
    problem.checker.kind === 'built-in' ? (run.output ?? EMPTY) : retained(job, run.output ?? EMPTY);
  const found = await checkOutput(job, standardOf(job, task.testCase, task.input, task.answer), output);
  const lacksFile = !run.output && found.verdict === 'WA';
  const check = lacksFile
    ? { verdict: found.verdict, message: `the solution must write the file ${problem.outputFile}` }
    : found;
  return { ...run, check, output, ...decideVerdict({ ...run, check }) };
}
