import { Random } from '../../kit/random.ts';
import { GIB, MIB } from '../../model/units.ts';
import { floor, max, type Numeric } from '../arithmetic.ts';
import { evaluator } from '../evaluate.ts';
import type { Step, Variable } from '../format.ts';
import type { GenerationPlan } from '../plan/plan.ts';
import { isBounded } from '../plan/ranges.ts';
import { variablesIn } from '../terms.ts';
import { MAX_ROWS, siteOf } from './build.ts';
import { pushedSource } from './columns.ts';
import { dimensionSource, type Recipe } from './dimensions.ts';
import { DeadEnd } from './fit.ts';
import type { Style } from './shapes.ts';

export interface Bulk {
  readonly values: number;
  readonly bytes: number;
}

/** The most that any case may hold. */
export const INPUT_LIMIT: Bulk = { values: GIB / 2, bytes: GIB };
/** An input is generated in memory, so the limit for that is lower. */
export const GENERATION_LIMIT: Bulk = { values: MAX_ROWS, bytes: 256 * MIB };

export function exceeds(bulk: Bulk, limit: Bulk): boolean {
  return !(bulk.values <= limit.values && bulk.bytes <= limit.bytes);
}

/** About how large the input would be. Only the first round of each loop is walked, and the others are taken to be alike. */
export function measure(plan: GenerationPlan, given: Style, size: number, subcaseSize: number = size): Bulk {
  const site = siteOf(plan);
  const { values } = site.scope;
  const isUneven = given.subcases === 'lopsided' || given.subcases === 'tiny';
  const style: Style = {
    ...given,
    proportions: given.proportions === 'varied' ? 'full' : given.proportions,
    subcases: isUneven ? 'one' : given.subcases,
  };
  const recipe: Recipe = { site, random: new Random(0), style, size, subcaseSize };
  for (const { variable } of plan.format.totals) values[variable.id] = 0;

  function choose(variable: Variable): Numeric {
    const fitter = site.fitter(variable);
    const [low, high] = [fitter.low(), fitter.high()];
    const isDimension = plan.dimensions.includes(variable);
    const end =
      style.pushed?.get(variable.name) ??
      (isDimension ? undefined : style.proportions === 'least' ? 'min' : 'max');
    const wish = (end ? pushedSource(variable, end, recipe) : dimensionSource(variable, recipe))(
      0,
      low,
      high,
    );
    try {
      values[variable.id] = fitter.toValue(isDimension ? fitter.nearest(wish, low, high) : wish);
    } catch (error) {
      if (!(error instanceof DeadEnd)) throw error;
      values[variable.id] = isBounded(low) ? low : 0;
    }
    return values[variable.id] as Numeric;
  }

  function bulkOf(step: Step): Bulk {
    if (step.kind === 'newline') return { values: 0, bytes: 0 };
    if (step.kind === 'literal') return { values: 1, bytes: step.text.length + 1 };
    if (step.kind === 'choice')
      return step.alternatives.map(({ body }) => sumOf(body)).reduce((a, b) => (b.bytes > a.bytes ? b : a));
    if (step.kind === 'value') {
      const { length } = step.variable;
      return { values: 1, bytes: 1 + (length ? Number(choose(length)) : digitsOf(choose(step.variable))) };
    }
    if (step.until) choose(variablesIn(step.count)[0]);
    const count = Number(max(0, floor(evaluator(step.count, site.scope)())));
    if (count === 0) return { values: 0, bytes: 0 };
    values[step.index.id] = step.firstIndex;
    const round = sumOf(step.body);
    return { values: count * Math.max(1, round.values), bytes: count * round.bytes };
  }

  function sumOf(steps: readonly Step[]): Bulk {
    return steps.map(bulkOf).reduce((a, b) => ({ values: a.values + b.values, bytes: a.bytes + b.bytes }));
  }

  return bulkOf(plan.format.root);
}

function digitsOf(value: Numeric): number {
  return typeof value === 'bigint' ? Math.ceil(value.toString(16).length * 1.2) : `${value}`.length;
}
