import type { Engine } from '../../../engine/engine.ts';
import type { Problem } from '../../../model/problem.ts';
import { countOf, MIB } from '../../../model/units.ts';
import type { Setup } from '../setup.ts';
import type { FailingInput, Found } from '../trial.ts';
import { numberPasses } from './numbers.ts';
import { createProber, type Prober } from './prober.ts';
import { type Pass, reduce, textOf } from './reduce.ts';
import { removalPasses } from './removals.ts';
import { failureAtSmallerSize, type SizedFailure } from './smaller-sizes.ts';
import { subcaseCount, subcasePasses } from './subcases.ts';

export interface Shrunk {
  readonly failure: FailingInput;
  /** Null once its lines or numbers are edited. */
  readonly size: number | null;
  readonly runs: number;
  readonly isComplete: boolean;
}

const SUBCASE_ALLOWANCE = { runs: 300, candidates: 3000 };
const EDIT_ALLOWANCE = { runs: 600, candidates: 30_000 };
/** Every edit copies the whole text. */
const MOST_EDITED_BYTES = MIB;

/** By the format, where there is one. Otherwise fewer sub-cases, then smaller sizes, then fewer lines and values and smaller numbers. */
export async function shrink(
  engine: Engine,
  setup: Pick<Setup, 'format' | 'sizes'>,
  found: Found,
  timeMs: number,
): Promise<Shrunk> {
  const { problem, emit } = engine;
  const canValidate = problem.validators.length > 0;
  const { target } = found;
  const start = { failure: found.failure, size: found.draw.size };
  // What breaks a limit at the largest sizes does so because it is large, and each try would cost the whole limit.
  if (start.size > setup.sizes.max && ['TLE', 'MLE', 'OLE'].includes(start.failure.way))
    return { ...start, runs: 0, isComplete: true };
  let best = start;
  function onRun(runs: number): void {
    emit({
      type: 'progress',
      phase: 'shrink',
      label: `Shrinking · fails at size ${best.size} · ${countOf(runs, 'run')}`,
    });
  }
  onRun(0);
  const prober = createProber(engine, target, start.failure, { timeMs, onRun });

  best = await withFewestSubcases(prober, problem, start);
  const hunt = { seed: target.seed, min: problem.sizes.min };
  for (let below = start.size; ; ) {
    const smaller = await failureAtSmallerSize(engine, prober, start.failure, { ...hunt, below });
    if (!smaller) break;
    const rival = await withFewestSubcases(prober, problem, smaller);
    if (isNoLarger(problem, rival.failure, best.failure)) best = rival;
    below = smaller.size;
  }

  let { failure } = best;
  if (!canValidate) {
    const message = `${problem.id} has no validator to tell which edits are legal, so lines and numbers are not shrunk.`;
    emit({ type: 'notice', code: 'no-validator', message });
  } else if (best.failure.input.length <= MOST_EDITED_BYTES) {
    const passesFor = (text: string): Pass[] => [
      ...subcasePasses(text, problem.subcases),
      ...removalPasses(text),
      ...numberPasses(text),
    ];
    failure = await reduce(prober, failure, passesFor, { ...EDIT_ALLOWANCE });
  }
  const size = failure === best.failure ? best.size : null;
  return { failure, size, runs: prober.runs, isComplete: !prober.isCutShort };
}

async function withFewestSubcases(
  prober: Prober,
  { subcases }: Problem,
  found: SizedFailure,
): Promise<SizedFailure> {
  const passesFor = (text: string): Pass[] => subcasePasses(text, subcases);
  return { ...found, failure: await reduce(prober, found.failure, passesFor, { ...SUBCASE_ALLOWANCE }) };
}

/** The answer counts too: of two boards of one length, the one with fewer moves is easier to follow. */
function isNoLarger({ subcases }: Problem, rival: FailingInput, best: FailingInput): boolean {
  const count = (failure: FailingInput): number => subcaseCount(textOf(failure), subcases) ?? 1;
  const bytes = ({ input, answer }: FailingInput): number => input.length + (answer?.length ?? 0);
  return (count(rival) - count(best) || bytes(rival) - bytes(best)) <= 0;
}
