import { generator, type Random } from 'practice-judge/kit';
import { type Board, CELLS, COVERS, EXIT, LARGE, NONE, SINGLE, stepsOf } from './board.ts';

/** MOST_STEPS[uprights][flats]: the longest solution that a board with so many of each has. */
const MOST_STEPS = [
  [35, 46, 61, 66, 80, 77, 73],
  [43, 57, 69, 87, 138, 12, 2],
  [50, 73, 90, 178, 107, 0],
  [53, 100, 179, 22, 7],
  [63, 126, 20, 1],
  [26, 39, 5],
  [7, 0],
];

/** A mix of blocks, and its boards at each distance from the goal: grown on demand, and kept between calls. */
interface Mix {
  /** By shape. Empty cells count as NONE. */
  readonly counts: readonly number[];
  readonly mostSteps: number;
  /** A board is kept as its 20 digits. */
  readonly layers: string[][];
}

const MIXES: readonly Mix[] = MOST_STEPS.flatMap((row, uprights) =>
  row.map((mostSteps, flats) => ({
    counts: [2, 14 - 2 * (flats + uprights), flats, uprights, 1],
    mostSteps,
    layers: [],
  })),
);

// The size is the fewest steps that solve the board. One board in eight is instead any arrangement of six or
// seven long blocks, which seldom has a solution.
export default generator(({ random, size }) => {
  if (random.chance(1 / 8)) {
    const { counts } = random.pick(MIXES.filter((mix) => mix.counts[SINGLE] <= 2));
    return drawn(random, random.pick(arrangements(counts)));
  }
  const { counts, layers } = random.pick(MIXES.filter((mix) => mix.mostSteps >= size));
  if (layers.length === 0) layers.push(arrangements(counts).filter((digits) => +digits[EXIT] === LARGE));
  while (layers.length <= size) layers.push(nextLayer(layers));
  return drawn(random, random.pick(layers[size]));
});

/** Fills the first free cell in every way that the unplaced blocks allow. */
function arrangements(counts: readonly number[]): string[] {
  const unplaced = [...counts];
  const result: string[] = [];
  function fill(digits: string, filled: number): void {
    const cell = digits.length;
    if (cell === 20) result.push(digits);
    else if (filled & (1 << cell)) fill(digits + NONE, filled);
    else {
      for (let shape = NONE; shape <= LARGE; shape++) {
        const cover = shape === NONE ? 1 << cell : COVERS[shape][cell];
        if (unplaced[shape] === 0 || cover === 0 || cover & filled) continue;
        unplaced[shape]--;
        fill(digits + shape, filled | cover);
        unplaced[shape]++;
      }
    }
  }
  fill('', 0);
  return result;
}

/** A step can be undone, so it leads to the layer before, the same one, or the next. */
function nextLayer(layers: readonly (readonly string[])[]): string[] {
  const seen = new Set(layers.slice(-2).flat());
  const known = seen.size;
  for (const digits of layers[layers.length - 1]) {
    const board: Board = CELLS.map((cell) => +digits[cell]);
    for (const { from, to } of stepsOf(board))
      seen.add(board.with(from, NONE).with(to, board[from]).join(''));
  }
  return [...seen].slice(known);
}

function drawn(random: Random, digits: string): string[] {
  const letters = random.shuffle('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
  const cornerOver = (cell: number) => CELLS.find((corner) => COVERS[+digits[corner]][corner] & (1 << cell));
  const cells = CELLS.map(cornerOver).map((corner) => (corner === undefined ? '.' : letters[corner]));
  return cells.join('').match(/.{4}/g) ?? [];
}
