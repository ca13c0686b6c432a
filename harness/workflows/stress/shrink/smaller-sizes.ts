import type { Engine } from '../../../engine/engine.ts';
import type { Job } from '../../../engine/pool.ts';
import type { GeneratedInput } from '../../../model/problem.ts';
import { KIB } from '../../../model/units.ts';
import { readAll } from '../../../platform/data.ts';
import type { Found } from '../search.ts';
import { derivedSeed, sizesBelow } from '../sizes.ts';
import type { FailingInput } from '../trial.ts';
import type { Prober } from './prober.ts';
import { joinSubcases } from './subcases.ts';

export interface SizeHunt {
  readonly seed: number;
  readonly below: number;
  readonly min: number;
  /** Whether the sub-cases of several inputs may be joined, which takes a validator to say how many fit. */
  readonly mayJoin: boolean;
}

/** How many new inputs must pass before the smaller sizes are given up. */
const PATIENCE = { single: 150, joined: 40, slow: 6 };
/** Small sizes have few inputs, so most draws there are repeats. */
const DRAWS_PER_RUN = 4;
const MOST_JOINED = 8;
const MOST_JOINED_BYTES = 64 * KIB;

/** An input of a smaller size that fails in the same way, from many seeds. */
export async function failureAtSmallerSize(
  engine: Engine,
  prober: Prober,
  like: FailingInput,
  hunt: SizeHunt,
): Promise<Found | undefined> {
  // Inputs just short of a TLE are slow too, and joined ones would be slow for another reason.
  const kind = like.way === 'TLE' ? 'slow' : hunt.mayJoin ? 'joined' : 'single';
  const found = await prober.firstFailing({
    items: draws(hunt),
    textOf: (item, job) =>
      kind === 'joined' ? joinedText(engine, job, item) : generatedText(engine, job, item),
    allowance: { runs: PATIENCE[kind], candidates: PATIENCE[kind] * DRAWS_PER_RUN },
  });
  return found && { failure: found.failure, size: found.item.size };
}

function* draws({ seed, below, min }: SizeHunt): Generator<GeneratedInput> {
  const sizes = sizesBelow(below, min);
  for (let draw = 0; sizes.length > 0; draw++)
    yield { seed: derivedSeed(seed, 'shrink', below, draw), size: sizes[draw % sizes.length] };
}

async function generatedText(engine: Engine, job: Job, generated: GeneratedInput): Promise<string> {
  return readAll(await job.input(engine.requests.generated(generated))).toString('latin1');
}

/** Starting programs costs more than solving a small sub-case, so one run tries as many as are valid together. */
async function joinedText(engine: Engine, job: Job, { seed, size }: GeneratedInput): Promise<string> {
  const layout = engine.problem.subcases;
  const texts = [await generatedText(engine, job, { seed, size })];
  while (texts.length < MOST_JOINED && texts[0].length * (texts.length + 1) <= MOST_JOINED_BYTES)
    texts.push(await generatedText(engine, job, { seed: derivedSeed(seed, texts.length), size }));
  for (let count = texts.length; layout && count > 1; count >>= 1) {
    const joined = joinSubcases(texts.slice(0, count), layout);
    if (
      joined !== undefined &&
      !(await job.validate(engine.requests.validators(), Buffer.from(joined, 'latin1')))
    )
      return joined;
  }
  return texts[0];
}
