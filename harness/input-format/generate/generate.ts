import { Random } from '../../kit/random.ts';
import { DescriptionError } from '../description/error.ts';
import type { InputFormat, Origin } from '../format.ts';
import { type GenerationPlan, planOf } from '../plan/plan.ts';
import { printInput } from '../print.ts';
import { validateInput } from '../validate/validate.ts';
import { buildInput } from './build.ts';
import { DeadEnd } from './fit.ts';
import { exceeds, GENERATION_LIMIT, measure } from './measure.ts';
import { mixedStyle, PLAIN, type Style, styleOf } from './shapes.ts';
import { largestFitting } from './sizes.ts';
import { styledWishes } from './wishes.ts';

export interface InputOrder {
  readonly seed: number;
  readonly size: number;
  /** With none, the seed picks a mixture. */
  readonly shape?: string;
}

const SAME_SIZE_ATTEMPTS = 4;
const MAX_ATTEMPTS = 300;
const SMALL_SIZE = 12;

/**
 * A valid input. The same order gives the same input on every machine and in every release.
 *
 * Nearly all constraints are met by construction. For the others it tries again: first in the same shape, then in
 * mixed ones, then at ever smaller sizes.
 */
export function generateInput(stated: InputFormat, { seed, size, shape }: InputOrder): Uint8Array {
  const format = stated.usual ?? stated;
  const plan = planOf(format);
  const random = new Random(seed);
  const asked =
    shape === undefined ? mixedStyle(random) : shape === 'random' ? PLAIN : styleOf(shape, format);
  let obstacles: readonly Origin[] = [];
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const style = attempt < SAME_SIZE_ATTEMPTS / 2 ? asked : mixedStyle(random);
    const halved = Math.floor(size / 2 ** Math.min(64, Math.max(0, attempt + 1 - SAME_SIZE_ATTEMPTS)));
    const tried = attempt < SAME_SIZE_ATTEMPTS ? size : Math.max(halved, 1 + ((attempt >> 2) % SMALL_SIZE));
    const outcome = attemptInput(plan, style, tried, random);
    if (outcome instanceof Uint8Array) return outcome;
    obstacles = outcome.origins;
  }
  throw noInputFound(obstacles, format);
}

function attemptInput(
  plan: GenerationPlan,
  style: Style,
  size: number,
  random: Random,
): Uint8Array | DeadEnd {
  const subcaseSize = fittingSize(plan, style, size);
  if (subcaseSize === undefined) return new DeadEnd([]);
  try {
    const { root } = plan.format;
    const input = printInput(
      buildInput(plan, (site) => styledWishes(root, 1, { site, random, style, size, subcaseSize })),
    );
    const fault = validateInput(plan.format, input);
    return fault ? new DeadEnd(fault.origin ? [fault.origin] : []) : input;
  } catch (error) {
    if (error instanceof DeadEnd) return error;
    throw error;
  }
}

const fittingSizes = new WeakMap<GenerationPlan, Map<string, number | undefined>>();

/** The size, lowered as far as the limit of generation demands. Undefined if even the least is too large. */
function fittingSize(plan: GenerationPlan, style: Style, size: number): number | undefined {
  const known = fittingSizes.get(plan) ?? new Map<string, number | undefined>();
  fittingSizes.set(plan, known);
  const key = JSON.stringify([size, style.proportions, style.subcases, ...(style.pushed ?? [])]);
  const fits = (subcaseSize: number): boolean =>
    !exceeds(measure(plan, style, size, subcaseSize), GENERATION_LIMIT);
  if (!known.has(key)) known.set(key, fits(1) ? largestFitting(size, fits) : undefined);
  return known.get(key);
}

function noInputFound(obstacles: readonly Origin[], { root }: InputFormat): DescriptionError {
  const stated = [...new Set(obstacles.filter(({ part }) => part === 'constraints'))].sort(
    (a, b) => a.index - b.index,
  );
  const wanted =
    stated.length > 0
      ? stated.map(({ text }) => `"${text}"`).join(' and ')
      : 'the constraints within the size limit';
  return new DescriptionError(
    stated.at(-1) ?? root.origin,
    `found no input that meets ${wanted}. If there is one, write a generator for it.`,
    'unsatisfiable',
  );
}
