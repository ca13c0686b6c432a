import { basename } from 'node:path';
import { PROTOCOLS } from '../checkers/protocols/index.ts';
import type { KitFault } from '../checkers/protocols/kit.ts';
import { programFailure } from '../checkers/protocols/protocol.ts';
import type { Data } from '../model/data.ts';
import { JudgeError, UsageError } from '../model/errors.ts';
import type { Case, GeneratedInput, Problem, ProblemProgram } from '../model/problem.ts';
import { cacheKey } from '../platform/cache.ts';
import { readRange } from '../platform/data.ts';
import { briefly } from '../platform/excerpt.ts';
import { cleaned, retained } from './clean-data.ts';
import type { Job } from './job.ts';
import { builtProgram, callKit, runProblemProgram } from './problem-programs.ts';
import { madeOnce } from './shared.ts';
import { storedData } from './stored-data.ts';

/** Why an input is not valid. Only a kit validator gives the place apart from the reason. */
export interface Invalid {
  readonly line?: number;
  readonly column?: number;
  readonly reason: string;
}

/** The case's input, clean. Like all data that the engine returns, it lasts until the job ends. */
export async function inputOf(job: Job, testCase: Case): Promise<Data> {
  const { input } = testCase;
  if (!('generated' in input)) return cleaned(job, input);
  const stored = madeOnce(job.shared.inputs, testCase, job, async () => {
    const generator = generatorOf(job.problem);
    const { key } = await builtProgram(
      job,
      generator.source,
      generator.protocol === 'kit' ? 'kit-module' : 'problem',
    );
    const { seed, size } = input.generated;
    return storedData(cacheKey('input', key, `${seed} ${size}`), () => generate(job, input.generated));
  });
  return cleaned(job, await stored);
}

export async function generate(job: Job, { seed, size }: GeneratedInput): Promise<Data> {
  const generator = generatorOf(job.problem);
  if (generator.protocol === 'kit') {
    return cleaned(job, Buffer.from((await callKit(job, generator, 'generator', [seed, size])) as string));
  }
  const execution = await runProblemProgram(job, generator, { args: [`${seed}`, `${size}`] });
  if (execution.exitCode !== 0) throw new JudgeError(programFailure(execution, 'generator').message);
  return cleaned(job, retained(job, execution.stdout));
}

/** Undefined if every validator accepts the input, or there is none. */
export async function validate(
  job: Job,
  input: Data,
  args: readonly string[] = job.problem.validatorArgs,
): Promise<Invalid | undefined> {
  for (const validator of job.problem.validators) {
    const invalid =
      validator.protocol === 'kit'
        ? ((await callKit(job, validator, 'validator', [input])) as KitFault | undefined)
        : await runValidator(job, validator, input, args);
    if (invalid) return invalid;
  }
  return undefined;
}

/** Validators often refuse by a failed assertion, so only one that had to be stopped is at fault. */
async function runValidator(
  job: Job,
  validator: ProblemProgram,
  input: Data,
  args: readonly string[],
): Promise<Invalid | undefined> {
  const execution = await runProblemProgram(job, validator, { args, stdin: input });
  if (execution.stoppedFor) throw new JudgeError(programFailure(execution, 'validator').message);
  if (execution.exitCode === PROTOCOLS[validator.protocol].validExitCode) return undefined;
  const said = briefly(execution.stderr || readRange(execution.stdout, 0, 1024).toString());
  return { reason: said || `${basename(validator.source.path)} refuses it` };
}

export function generatorOf(problem: Problem): ProblemProgram {
  if (problem.generator) return problem.generator;
  throw new UsageError(
    `${problem.id} has no generator. Add generator.ts to its folder; docs/writing-a-problem.md shows how.`,
  );
}
