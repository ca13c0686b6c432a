import { createHash } from 'node:crypto';
import type { GeneratedInput } from '../../model/problem.ts';

export interface Sizes {
  readonly min: number;
  readonly max: number;
}

const MOST_RUNGS = 32;
const SINGLE_RUNGS = 8;

/**
 * Endless sweeps from the least size to the largest. They depend on nothing but the seed and the sizes, so a
 * shorter run is the start of a longer one.
 */
export function* sweeps(seed: number, sizes: Sizes): Generator<GeneratedInput> {
  const rungs = rungsOf(sizes);
  for (let sweep = 0; ; sweep++) {
    for (const { min, max } of rungs) {
      const below = sweep === 0 ? 0 : derivedSeed(seed, 'size', sweep, max) % (max - min + 1);
      yield { seed: derivedSeed(seed, 'search', sweep, max), size: max - below };
    }
  }
}

/**
 * One round of sizes to try below one that fails: halfway down first, then ever nearer. The last two come
 * twice, since a rare bug is likeliest just below, and some bugs show only at odd or at even sizes.
 */
export function sizesBelow(size: number, min: number): number[] {
  const steps: number[] = [];
  for (let step = Math.ceil((size - min) / 2); step > 3; step = Math.ceil(step / 2)) steps.push(step);
  return [...steps, 3, 2, 1, 2, 1].map((step) => size - step).filter((smaller) => smaller >= min);
}

/** Below 2^31, so that a generator in any language can read it as an int. */
export function derivedSeed(seed: number, ...purpose: readonly (string | number)[]): number {
  return (
    createHash('sha256')
      .update([seed, ...purpose].join(' '))
      .digest()
      .readUInt32BE() >>> 1
  );
}

/** The small sizes one by one, then ranges that widen at a steady rate. */
function rungsOf({ min, max }: Sizes): Sizes[] {
  const count = max - min + 1;
  const rungs: Sizes[] = [];
  for (let covered = 0; covered < count; ) {
    const rate = covered < SINGLE_RUNGS ? 1 : (count / covered) ** (1 / (MOST_RUNGS - rungs.length));
    const next = Math.max(covered + 1, Math.round(covered * rate));
    rungs.push({ min: min + covered, max: min + next - 1 });
    covered = next;
  }
  return rungs;
}
