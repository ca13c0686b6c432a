// A board is its 25 cells, row by row: 0 for a white knight, 1 for a black one, and * for the gap.

export const GOAL = ['11111', '01111', '00*11', '00001', '00000'].join('');

const CELLS = Array.from(GOAL, (_, cell) => cell);

/** For each cell, the cells a knight's move away. */
export const JUMPS: readonly (readonly number[])[] = CELLS.map((from) =>
  CELLS.filter((to) => isJump(from, to)),
);

/** A knight goes one row and two columns, or two rows and one column. */
function isJump(from: number, to: number): boolean {
  const rows = Math.abs(Math.floor(from / 5) - Math.floor(to / 5));
  const columns = Math.abs((from % 5) - (to % 5));
  return rows * columns === 2;
}
