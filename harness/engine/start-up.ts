import { emptySource } from '../languages/empty-program.ts';
import type { Program } from '../languages/program.ts';
import type { Execution } from '../model/execution.ts';
import { EMPTY, execute, limitsFor, withAllowance } from './execute.ts';
import type { Job } from './job.ts';

/** Runs an empty program in the language of `like`. Undefined where there is none that runs. */
export async function runEmptyProgram(job: Job, like: Program): Promise<Execution | undefined> {
  const source = await emptySource(like.languageId);
  const build = source && (await job.shared.build(source, 'solution', job.runner));
  if (build?.kind !== 'built') return undefined;
  const { execution } = await execute(
    job,
    build.program,
    EMPTY,
    withAllowance(limitsFor(job), build.program),
  );
  return execution.exitCode === 0 ? execution : undefined;
}
