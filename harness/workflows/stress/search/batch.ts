import type { Engine } from '../../../engine/engine.ts';
import type { Job } from '../../../engine/pool.ts';
import { FilteredOutError, JudgeError, NoAnswerError } from '../../../model/errors.ts';
import { digestOf } from '../../../platform/data.ts';
import { canPack, generatedInput, packedInput, requireValid } from '../inputs.ts';
import type { Draw } from '../sizes.ts';
import { type FailingInput, failureOn, type StressTarget } from '../trial.ts';
import type { Screening } from './screening.ts';

export type Tried = { readonly draw: Draw } & (
  | { readonly digest: string | undefined; readonly failure?: FailingInput }
  | { readonly error: JudgeError }
);

export interface BatchContext {
  readonly engine: Engine;
  readonly target: StressTarget;
  readonly screening: Screening;
  /** Whether there is still a point in trying it. The answer only ever changes from yes to no. */
  isWanted(draw: Draw): boolean;
}

/** Tries the draws in order, up to the first failure. An input that is known to pass is not run again. */
export async function tryBatch(context: BatchContext, job: Job, draws: readonly Draw[]): Promise<Tried[]> {
  const { engine, target, screening, isWanted } = context;
  const made = await madeInputs(context, job, draws);
  const isCleared = await screening(
    job,
    made.flatMap((one) => ('input' in one && one.input) || []),
  );
  const tried: Tried[] = [];
  let outgrownSize = Number.POSITIVE_INFINITY;
  for (const one of made) {
    const { draw } = one;
    if (draw.size >= outgrownSize || !isWanted(draw)) continue;
    if ('error' in one) return [...tried, one];
    const { digest, input } = one;
    try {
      const failure =
        !input || (await isCleared(input)) ? undefined : await failureOn(engine, job, target, input);
      tried.push({ draw, digest, failure });
      if (failure) break;
    } catch (error) {
      tried.push({ draw, error: judgeError(error, job) });
      if (!isOutgrown(error, target)) break;
      outgrownSize = draw.size;
    }
  }
  return tried;
}

/** A brute force is expected to give out at some size. Any other breakdown is the problem's fault. */
export function isOutgrown(error: unknown, { against }: StressTarget): error is NoAnswerError {
  return error instanceof NoAnswerError && ['TLE', 'MLE'].includes(error.verdict) && !against?.isReference;
}

type Made = { readonly draw: Draw } & (
  | { readonly digest: string | undefined; readonly input?: Buffer }
  | { readonly error: JudgeError }
);

/** An input that has come before has only its digest. One that a validator filtered out has none. */
async function madeInputs(
  { engine, target, isWanted }: BatchContext,
  job: Job,
  draws: readonly Draw[],
): Promise<Made[]> {
  const mayPack = canPack(engine);
  const made: Made[] = [];
  const digests = new Set<string>();
  for (const draw of draws.filter(isWanted)) {
    try {
      const make = draw.isPacked && mayPack ? packedInput : generatedInput;
      const input = await make(engine, job, { seed: draw.seed, size: draw.size });
      const digest = digestOf(input);
      const isNew = !target.passed.has(digest) && !digests.has(digest);
      if (isNew) await requireValid(engine, job, input);
      digests.add(digest);
      made.push({ draw, digest, input: isNew ? input : undefined });
    } catch (error) {
      if (!(error instanceof FilteredOutError)) return [...made, { draw, error: judgeError(error, job) }];
      made.push({ draw, digest: undefined });
    }
  }
  return made;
}

function judgeError(error: unknown, job: Job): JudgeError {
  if (error instanceof JudgeError && !job.signal.aborted) return error;
  throw error;
}
