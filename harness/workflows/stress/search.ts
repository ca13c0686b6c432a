import type { StressEnding, StressReport } from '../../contracts/stress-report.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Job } from '../../engine/pool.ts';
import { sizeOf } from '../../model/data.ts';
import { JudgeError, NoAnswerError } from '../../model/errors.ts';
import { describeInvalid } from '../../model/invalid-input.ts';
import type { GeneratedInput } from '../../model/problem.ts';
import { countOf, formatBytes, MIB } from '../../model/units.ts';
import { digestOf } from '../../platform/data.ts';
import { type Sizes, sweeps } from './sizes.ts';
import { type FailingInput, failureOn, type StressTarget } from './trial.ts';

export interface Found {
  readonly failure: FailingInput;
  readonly size: number;
}

export interface Searched extends Pick<StressReport, 'runs' | 'sizes' | 'searchMs' | 'ending'> {
  readonly found?: Found;
}

type Tried = { readonly digest: string; readonly failure?: FailingInput } | { readonly error: JudgeError };

const MOST_REPEATS_IN_A_ROW = 500;
/** A failing input is held in memory while it is shrunk. */
const MOST_INPUT_BYTES = 64 * MIB;

/** Tries generated inputs until one fails or the budget is spent. An input that comes again is passed over. */
export async function search(
  engine: Engine,
  target: StressTarget,
  range: Sizes,
  budget: { readonly runs: number; readonly timeMs: number },
): Promise<Searched> {
  const { emit } = engine;
  const { passed, against } = target;
  const startMs = performance.now();
  let runs = 0;
  let repeats = 0;
  let largest = range.max;
  let sizes: Sizes | null = null;
  let found: Found | undefined;
  let ending: StressEnding | undefined;

  /** A brute force is expected to give out at some size. Any other breakdown is the problem's fault. */
  function takeError(error: JudgeError, { seed, size }: GeneratedInput): void {
    const isOutgrown = error instanceof NoAnswerError && ['TLE', 'MLE'].includes(error.verdict);
    if (!isOutgrown || against?.isReference || size === range.min)
      throw new JudgeError(`with the generator's seed ${seed} and size ${size}: ${error.message}`);
    largest = size - 1;
    const message = `${against?.name} gets ${error.verdict} at size ${size}, so only smaller sizes are tried.`;
    emit({ type: 'notice', code: 'brute-force-outgrown', message });
  }

  function takeRun(digest: string, failure: FailingInput | undefined, size: number): void {
    repeats = passed.has(digest) ? repeats + 1 : 0;
    if (repeats > 0) return;
    runs++;
    sizes = { min: Math.min(size, sizes?.min ?? size), max: Math.max(size, sizes?.max ?? size) };
    if (failure) found = { failure, size };
    else passed.add(digest);
    emit({
      type: 'progress',
      phase: 'search',
      label: `Searching · ${countOf(runs, 'input')} · sizes up to ${sizes.max}`,
    });
  }

  function endingNow(): StressEnding | undefined {
    if (found) return 'counterexample';
    if (runs >= budget.runs) return 'runs';
    if (repeats >= MOST_REPEATS_IN_A_ROW) return 'exhausted';
    return performance.now() - startMs >= budget.timeMs ? 'time' : undefined;
  }

  emit({ type: 'progress', phase: 'search', label: 'Searching' });
  await engine.each({
    items: sweeps(target.seed, range),
    work: async (item, job) => (item.size > largest ? undefined : tryGenerated(engine, job, target, item)),
    take(tried, item) {
      if (!tried || item.size > largest) return undefined;
      if ('error' in tried) takeError(tried.error, item);
      else takeRun(tried.digest, tried.failure, item.size);
      ending = endingNow();
      return ending && 'stop';
    },
  });
  return {
    runs,
    sizes,
    searchMs: Math.round(performance.now() - startMs),
    ending: ending ?? 'interrupted',
    found,
  };
}

async function tryGenerated(
  engine: Engine,
  job: Job,
  target: StressTarget,
  generated: GeneratedInput,
): Promise<Tried> {
  try {
    const input = await job.input(engine.requests.generated(generated));
    if (sizeOf(input) > MOST_INPUT_BYTES)
      throw new JudgeError(`the input is over ${formatBytes(MOST_INPUT_BYTES)}. Give a smaller --max-size.`);
    const digest = digestOf(input);
    if (target.passed.has(digest)) return { digest };
    const invalid = await job.validate(engine.requests.validators(), input);
    if (invalid) throw new JudgeError(`the validator refuses the input: ${describeInvalid(invalid)}`);
    return { digest, failure: await failureOn(engine, job, target, input) };
  } catch (error) {
    if (error instanceof JudgeError && !job.signal.aborted) return { error };
    throw error;
  }
}
