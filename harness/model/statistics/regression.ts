import { sum } from './order.ts';
import type { Interval } from './timing.ts';

export interface FittedLine {
  readonly slope: number;
  /** 95%. */
  readonly slopeInterval: Interval;
  /** 1 − R². */
  readonly unexplained: number;
}

/** The 97.5th percentile of Student's t, from one degree of freedom up. Past the table, its last value errs on the wide side. */
const T_PERCENTILES = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228, 2.201, 2.179];

/** Least squares through at least three points. */
export function fitLine(xs: readonly number[], ys: readonly number[]): FittedLine {
  const [dx, dy] = [xs, ys].map((values) => values.map((value) => value - sum(values) / values.length));
  const dot = (a: number[], b: number[]): number => sum(a.map((value, index) => value * b[index]));
  const slope = dot(dx, dy) / dot(dx, dx);
  const residual = Math.max(0, dot(dy, dy) - slope * dot(dx, dy));
  const freedom = xs.length - 2;
  const standardError = Math.sqrt(residual / freedom / dot(dx, dx));
  const margin = T_PERCENTILES[Math.min(freedom, T_PERCENTILES.length) - 1] * standardError;
  return { slope, slopeInterval: [slope - margin, slope + margin], unexplained: residual / dot(dy, dy) };
}
