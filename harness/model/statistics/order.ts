import type { Interval } from './timing.ts';

/** The chance, on each side, that an interval misses the true median. */
const TAIL = 0.025;
/** The fewest values for which even the whole range is so sure: 2 ** -6 is the first power under the tail. */
export const INTERVAL_ROUNDS = 6;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** The range of the middle half, as a share of the median. */
export function spreadOf(values: readonly number[]): number {
  return (quantile(values, 0.75) - quantile(values, 0.25)) / median(values);
}

/**
 * A 95% interval for the median that holds for any distribution. Each value falls below the true median as
 * a coin falls heads, so the binomial tail says how many may be left out at each end. Null under six values.
 */
export function medianInterval(values: readonly number[]): Interval | null {
  const count = values.length;
  let rank = 0;
  // In logarithms, since 2 ** -count is zero for a large count.
  let logChance = -count * Math.LN2;
  for (let tail = Math.exp(logChance); tail <= TAIL; tail += Math.exp(logChance)) {
    logChance += Math.log((count - rank) / (rank + 1));
    rank++;
  }
  const sorted = values.toSorted((a, b) => a - b);
  return rank === 0 ? null : [sorted[rank - 1], sorted[count - rank]];
}

function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}
