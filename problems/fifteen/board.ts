// A board lists its 16 cells row by row, with 0 for the blank. In the goal, tile t lies in cell t.

export const GOAL: readonly number[] = Array.from({ length: 16 }, (_, cell) => cell);

/** For each cell, the cells beside it. */
export const NEIGHBOURS: readonly (readonly number[])[] = GOAL.map((cell) =>
  GOAL.filter((other) => stepsBetween(cell, other) === 1),
);

/**
 * A move swaps two cells, which changes the parity of the permutation, and takes the blank one step, which
 * changes the parity of its distance from home. So the two stay equal, as in the goal, and every board on
 * which they are equal is known to be solvable.
 */
export function isSolvable(board: readonly number[]): boolean {
  const inversions = board.flatMap((tile, cell) => board.slice(cell).filter((later) => later < tile)).length;
  return inversions % 2 === stepsBetween(board.indexOf(0), 0) % 2;
}

export function stepsBetween(cell: number, other: number): number {
  return Math.abs(Math.floor(cell / 4) - Math.floor(other / 4)) + Math.abs((cell % 4) - (other % 4));
}
