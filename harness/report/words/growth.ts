import type { ComparedSolution, CompareReport } from '../../contracts/comparison.ts';
import type { Growth, GrowthModel } from '../../model/statistics/timing.ts';
import { formatKiB, formatMs, KIB } from '../../model/units.ts';

export type GrownSolution = ComparedSolution & { readonly growth: Growth };

export interface Curve {
  /** The solution's place among those plotted. */
  readonly place: number;
  readonly name: string;
  readonly points: readonly { readonly size: number; readonly value: number }[];
}

export interface Plot {
  readonly title: string;
  readonly curves: readonly Curve[];
  /** Ticks are round numbers of this. */
  readonly unit: number;
  format(value: number): string;
}

/** More curves than this cannot be told apart in one plot. */
export const MOST_CURVES = 8;

export function grown({ solutions }: CompareReport): GrownSolution[] {
  return solutions.filter((solution): solution is GrownSolution => solution.growth !== null);
}

/** A to Z, then AA, AB and so on. */
export function markOf(place: number): string {
  return (place < 26 ? '' : markOf(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26));
}

/** Time and memory. A plot with fewer than two sizes is left out. */
export function plotsOf(solutions: readonly GrownSolution[]): Plot[] {
  const curves = (figure: 'timeMs' | 'memoryKiB'): Curve[] =>
    solutions
      .map(({ name, growth }, place) => {
        const points = growth.points.map((point) => ({ size: point.size, value: point[figure] ?? 0 }));
        return { place, name, points: points.filter(({ value }) => value > 0) };
      })
      .filter(({ points }) => points.length > 0);
  return [
    { title: 'Time', curves: curves('timeMs'), unit: 1, format: formatMs },
    { title: 'Peak memory', curves: curves('memoryKiB'), unit: KIB, format: formatKiB },
  ].filter((plot) => plot.curves.some(({ points }) => points.length > 1));
}

export function modelText(model: GrowthModel): string {
  switch (model.kind) {
    case 'flat':
      return 'flat';
    case 'power':
      return `like n^${model.exponent.toFixed(1)} (sizes ${model.sizes.join(' to ')})`;
    case 'exponential':
      return `×${model.factor.toFixed(model.factor < 2 ? 2 : 1)} per step (sizes ${model.sizes.join(' to ')})`;
    case 'unknown':
      return model.reason === 'too-few-sizes' ? 'too few sizes show a rise' : 'no simple model fits';
  }
}

export function reachText({ points, dropped }: Growth): string {
  if (dropped) return `${dropped.verdict} at size ${dropped.size}`;
  const last = points[points.length - 1];
  return `${formatMs(last.timeMs)} at size ${last.size}`;
}

/** Why sizes are missing, where the fault is not a solution's. */
export function growthFaults(solutions: readonly GrownSolution[]): string[] {
  const faults = solutions.flatMap(({ growth: { dropped } }) =>
    dropped?.verdict === 'JE' ? `No result at size ${dropped.size}: ${dropped.message}` : [],
  );
  return [...new Set(faults)];
}

export const GROWTH_KEY =
  '"×3.0 per step" means that the work triples when the size goes up by one: for a search whose size is its depth, that is the branching factor. "like n^2.0" means that twice the size takes four times the work. Both leave out the fixed cost that the small sizes share.';
