// The board, and the rules by which its blocks slide. Cells are numbered 0 to 19, row by row.

/** For each cell, the shape of the block whose top left corner lies there, or NONE. Blocks have no names. */
export type Board = readonly number[];

/** The top left corner of a block, before and after it slides. */
export interface Slide {
  readonly from: number;
  readonly to: number;
}

export const [NONE, SINGLE, FLAT, UPRIGHT, LARGE] = [0, 1, 2, 3, 4];
/** By shape. */
export const WIDTHS: readonly number[] = [0, 1, 2, 1, 2];
const HEIGHTS: readonly number[] = [0, 1, 1, 2, 2];

export const CELLS: readonly number[] = Array.from({ length: 20 }, (_, cell) => cell);
/** Where the top left corner of the large block must go. */
export const EXIT = 13;

export const rowOf = (cell: number): number => Math.floor(cell / 4);
export const columnOf = (cell: number): number => cell % 4;

/** COVERS[shape][corner] has bit i set if such a block lies on cell i. It is 0 if the block would stick out. */
export const COVERS: readonly (readonly number[])[] = WIDTHS.map((width, shape) =>
  CELLS.map((corner) => {
    const covered = CELLS.filter((cell) => {
      const down = rowOf(cell) - rowOf(corner);
      const right = columnOf(cell) - columnOf(corner);
      return down >= 0 && down < HEIGHTS[shape] && right >= 0 && right < width;
    });
    return covered.length < width * HEIGHTS[shape]
      ? 0
      : covered.reduce((bits, cell) => bits | (1 << cell), 0);
  }),
);

const NEIGHBOURS = CELLS.map((cell) =>
  CELLS.filter(
    (other) => Math.abs(rowOf(cell) - rowOf(other)) + Math.abs(columnOf(cell) - columnOf(other)) === 1,
  ),
);

/** `letters` are the 20 characters of the input. A block's shape shows in how far apart its first and last are. */
export function boardOf(letters: string): Board {
  const shapeBySpan: Readonly<Record<number, number>> = { 0: SINGLE, 1: FLAT, 4: UPRIGHT, 5: LARGE };
  return Array.from(letters, (letter, cell) => {
    const isCorner = letter !== '.' && letters.indexOf(letter) === cell;
    return isCorner ? shapeBySpan[letters.lastIndexOf(letter) - cell] : NONE;
  });
}

/** Every way to slide one block by one cell. */
export function stepsOf(board: Board): Slide[] {
  const filled = filledCells(board);
  const steps: Slide[] = [];
  for (const from of CELLS) {
    if (board[from] === NONE) continue;
    for (const to of NEIGHBOURS[from]) if (fits(board, filled, from, to)) steps.push({ from, to });
  }
  return steps;
}

/** Every way to slide one block by one cell or two. With two empty cells, no block gets any further. */
export function movesOf(board: Board): Slide[] {
  const filled = filledCells(board);
  const moves: Slide[] = [];
  for (const step of stepsOf(board)) {
    const { from } = step;
    moves.push(step);
    for (const to of NEIGHBOURS[step.to]) if (fits(board, filled, from, to)) moves.push({ from, to });
  }
  return moves;
}

function filledCells(board: Board): number {
  return board.reduce((filled, shape, corner) => filled | COVERS[shape][corner], 0);
}

/** Whether the block at `from`, once it is lifted off the board, can be put down at `to`. */
function fits(board: Board, filled: number, from: number, to: number): boolean {
  const covers = COVERS[board[from]];
  const obstacles = filled & ~covers[from];
  return covers[to] !== 0 && (covers[to] & obstacles) === 0;
}
