/** Nine characters, row by row, with x for the blank. */
export const GOAL = '12345678x';

const STEPS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  u: [-1, 0],
  d: [1, 0],
  l: [0, -1],
  r: [0, 1],
};

/** The board after the blank moves; undefined if it would leave the frame. */
export function moved(board: string, letter: string): string | undefined {
  const blank = board.indexOf('x');
  const row = Math.floor(blank / 3) + STEPS[letter][0];
  const column = (blank % 3) + STEPS[letter][1];
  if (row < 0 || row > 2 || column < 0 || column > 2) return undefined;
  const cells = [...board];
  cells[blank] = cells[row * 3 + column];
  cells[row * 3 + column] = 'x';
  return cells.join('');
}
