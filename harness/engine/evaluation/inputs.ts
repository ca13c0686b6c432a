import { basename } from 'node:path';
import { PROTOCOLS } from '../../checkers/protocols/index.ts';
import type { KitFault } from '../../checkers/protocols/kit.ts';
import { programFailure } from '../../checkers/protocols/protocol.ts';
import type { Data } from '../../model/data.ts';
import { JudgeError } from '../../model/errors.ts';
import type { InvalidInput } from '../../model/invalid-input.ts';
import type { ProblemProgram } from '../../model/problem.ts';
import { cacheKey } from '../../platform/cache.ts';
import { readRange } from '../../platform/data.ts';
import { briefly } from '../../platform/excerpt.ts';
import type { Worker } from '../pool/worker.ts';
import { type GeneratorCall, type InputSpec, programSpecOf, type ValidatorSpec } from '../request.ts';
import { cleaned, retained } from './clean-data.ts';
import { builtProgram, callKit, runProblemProgram } from './problem-programs.ts';
import { storedData } from './stored-data.ts';

export async function inputOf(worker: Worker, input: InputSpec): Promise<Data> {
  if (!('generator' in input)) return cleaned(worker, input);
  if (!input.isCached) return generate(worker, input);
  const stored = await worker.shared.data(input, worker.signal, async () => {
    const { key } = await builtProgram(worker, programSpecOf(input.generator));
    return storedData(cacheKey('input', key, `${input.seed} ${input.size}`), () => generate(worker, input));
  });
  return cleaned(worker, stored);
}

async function generate(worker: Worker, { generator, seed, size }: GeneratorCall): Promise<Data> {
  if (generator.protocol === 'kit') {
    return cleaned(
      worker,
      Buffer.from((await callKit(worker, generator, 'generator', [seed, size])) as string),
    );
  }
  const execution = await runProblemProgram(worker, generator, { args: [`${seed}`, `${size}`] });
  if (execution.exitCode !== 0) throw new JudgeError(programFailure(execution, 'generator').message);
  return cleaned(worker, retained(worker, execution.stdout));
}

export async function validate(
  worker: Worker,
  { validators, args }: ValidatorSpec,
  input: Data,
): Promise<InvalidInput | undefined> {
  for (const validator of validators) {
    const invalid =
      validator.protocol === 'kit'
        ? ((await callKit(worker, validator, 'validator', [input])) as KitFault | undefined)
        : await runValidator(worker, validator, input, args);
    if (invalid) return invalid;
  }
  return undefined;
}

/** Validators often refuse by a failed assertion, so only one that had to be stopped is at fault. */
async function runValidator(
  worker: Worker,
  validator: ProblemProgram,
  input: Data,
  args: readonly string[],
): Promise<InvalidInput | undefined> {
  const execution = await runProblemProgram(worker, validator, { args, stdin: input });
  if (execution.stoppedFor) throw new JudgeError(programFailure(execution, 'validator').message);
  if (execution.exitCode === PROTOCOLS[validator.protocol].validExitCode) return undefined;
  const said = briefly(execution.stderr || readRange(execution.stdout, 0, 1024).toString());
  return { reason: said || `${basename(validator.source.path)} refuses it` };
}
