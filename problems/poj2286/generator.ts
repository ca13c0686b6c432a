// Three boards. The first two need exactly `size` moves. The last needs fewer, which exposes a bound or a
// path left over from the board before. The largest size is the worst case: all three need 13 moves.
import { generator, type Random } from 'practice-judge/kit';
import { cellCount, isWithin, placementsAt } from './placements.ts';

const ALL_CELLS = (1 << 24) - 1;
const MAX_DEPTH = 13;
/** Shallower boards have too little room in the centre for two symbols to be equally near it. */
const MIN_RIVAL_DEPTH = 5;

export default generator(({ random, size }) => {
  const lastDepth = size === 0 || size === MAX_DEPTH ? size : random.int(0, size - 1);
  return [...[size, size, lastDepth].map((depth) => boardAt(depth, random)), 0];
});

/** One symbol is `depth` moves from the centre, and the other two are no nearer. */
function boardAt(depth: number, random: Random): number[] {
  const needsRival = depth >= MIN_RIVAL_DEPTH && random.chance(1 / 3);
  const fits = (second: number, third: number): boolean =>
    (!needsRival || isWithin(second, depth)) && !isWithin(second, depth - 1) && !isWithin(third, depth - 1);
  for (;;) {
    const first = random.pick(placementsAt(depth));
    const second = findHalf(ALL_CELLS ^ first, fits, random);
    if (second === undefined) continue;
    const symbols = random.shuffle([1, 2, 3]);
    return Array.from(
      { length: 24 },
      (_, cell) => symbols[(first >> cell) & 1 ? 0 : (second >> cell) & 1 ? 1 : 2],
    );
  }
}

/** Splits sixteen cells into two sets of eight that `fits` accepts. It tries every subset, from a random one on. */
function findHalf(
  cells: number,
  fits: (half: number, rest: number) => boolean,
  random: Random,
): number | undefined {
  let half = random.int(0, ALL_CELLS) & cells;
  for (let tried = 0; tried < 1 << 16; tried++) {
    if (cellCount(half) === 8 && fits(half, cells ^ half)) return half;
    // The next smaller subset; after the empty one comes the whole set.
    half = (half - 1) & cells;
  }
  return undefined;
}
