import type { SizeRange } from '../problem.ts';

const MOST_SIZES = 14;
/** A range wider than this is crossed by equal factors rather than equal steps. */
const WIDEST_LINEAR = 64;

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
