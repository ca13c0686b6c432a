import type { GrowthModel, Interval } from '../comparison.ts';
import type { SizeRange } from '../problem.ts';
import { median, sum } from './order.ts';

export interface Reading {
  readonly size: number;
  readonly value: number;
}

export interface Gauge {
  /** The reading of a program that does nothing. */
  readonly idle: number;
  /** A smaller rise means nothing. */
  readonly resolution: number;
}

const MOST_SIZES = 14;
/** A range wider than this is crossed by equal factors rather than equal steps. */
const WIDEST_LINEAR = 64;

const FEWEST_SIZES = 4;
/** A reading counts as work when it is this many times the fixed cost. */
const CLEAR_RISE = 1.25;
const LEAST_FIT = 0.95;
/** The work must grow by this factor over the fitted sizes. */
const LEAST_GROWTH = 4;
/** One model beats the other when it leaves this many times less unexplained. */
const CLEAR_LEAD = 3;
/** Over a few sizes a steep power and an exponential look alike. No algorithm in practice is n^7. */
const STEEPEST_POWER = 6;

/** Rising sizes that end at the largest. */
export function growthSizes({ min, max }: Pick<SizeRange, 'min' | 'max'>): number[] {
  const step = Math.max(1, Math.ceil((max - min) / (MOST_SIZES - 1)));
  const factor = Math.min(2, (max / Math.max(1, min)) ** (1 / (MOST_SIZES - 1)));
  const sizes = Array.from({ length: MOST_SIZES }, (_, back) => {
    if (max - min <= WIDEST_LINEAR) return max - back * step;
    // The smallest size shows the fixed cost, and lets even a slow solution get one point.
    return back === MOST_SIZES - 1 ? min : Math.round(max / factor ** back);
  });
  return [...new Set(sizes.filter((size) => size >= min))].reverse();
}

/** Fits lines to the logarithm of what each size adds to the fixed cost: against the size, and against its logarithm. */
export function fitGrowth(readings: readonly Reading[], gauge: Gauge): GrowthModel {
  if (readings.length < FEWEST_SIZES) return { kind: 'unknown', reason: 'too-few-sizes' };
  const fixed = fixedCost(readings, gauge);
  const lastIdle = readings.findLastIndex(({ size, value }) => size <= 0 || !isAbove(value, fixed, gauge));
  const rising = readings.slice(lastIdle + 1);
  if (rising.length === 0 && readings.every(({ value }) => !isAbove(value / CLEAR_RISE, fixed, gauge)))
    return { kind: 'flat' };
  if (rising.length < FEWEST_SIZES) return { kind: 'unknown', reason: 'too-few-sizes' };

  const logWork = rising.map(({ value }) => Math.log(value - fixed));
  const steps = rising.map(({ size }) => size);
  const [power, exponential] = [fitLine(steps.map(Math.log), logWork), fitLine(steps, logWork)];
  const sizes: Interval = [steps[0], steps[steps.length - 1]];
  const hasGrown = logWork[logWork.length - 1] - logWork[0] >= Math.log(LEAST_GROWTH);
  const isGood = ({ unexplained }: Line): boolean => hasGrown && unexplained <= 1 - LEAST_FIT;
  const beats = (one: Line, other: Line): boolean => one.unexplained * CLEAR_LEAD <= other.unexplained;
  const isSteep = power.slope > STEEPEST_POWER;
  if (isGood(exponential) && (isSteep || beats(exponential, power)))
    return { kind: 'exponential', factor: Math.exp(exponential.slope), sizes };
  if (isGood(power) && !isSteep && beats(power, exponential))
    return { kind: 'power', exponent: power.slope, sizes };
  return { kind: 'unknown', reason: 'no-clear-fit' };
}

/** The level that the small sizes share. Where they share none, that of an empty program. */
function fixedCost(readings: readonly Reading[], gauge: Gauge): number {
  const values = readings.map(({ value }) => value);
  const least = Math.min(...values);
  const level = values.filter((value) => !isAbove(value, least, gauge));
  return level.length > 1 ? median(level) : Math.min(least, gauge.idle);
}

function isAbove(value: number, level: number, { resolution }: Gauge): boolean {
  return value >= Math.max(level * CLEAR_RISE, level + resolution);
}

interface Line {
  readonly slope: number;
  /** 1 − R². */
  readonly unexplained: number;
}

function fitLine(xs: readonly number[], ys: readonly number[]): Line {
  const [dx, dy] = [xs, ys].map((values) => values.map((value) => value - sum(values) / values.length));
  const dot = (a: readonly number[], b: readonly number[]): number =>
    sum(a.map((value, at) => value * b[at]));
  const slope = dot(dx, dy) / dot(dx, dx);
  return { slope, unexplained: 1 - (slope * dot(dx, dy)) / dot(dy, dy) };
}
