// IDA* that never undoes its last move, and tries two independent moves in one order only.
//
// Search depth first for a solution of 0 moves, then 1, then 2, and turn back wherever the estimate says
// that the moves left are too few. There is one board, changed in place and put back on the way out.
// A move followed by its opposite changes nothing, so no shortest solution has such a pair. Parallel lines
// share no cell, so BA does what AB does, and the alphabetically smallest solution never has BA. Skipping
// both kinds leaves about 6 choices in place of 8, and that saving compounds at every level of the tree.
//
// Cost: each further move multiplies the time by up to about 6. Memory is one path.
import { readFileSync } from 'node:fs';

/** The cells of moves A to H. Each takes the value of the next, and the last takes that of the first. */
const LINES = [
  [0, 2, 6, 11, 15, 20, 22],
  [1, 3, 8, 12, 17, 21, 23],
  [10, 9, 8, 7, 6, 5, 4],
  [19, 18, 17, 16, 15, 14, 13],
  [23, 21, 17, 12, 8, 3, 1],
  [22, 20, 15, 11, 6, 2, 0],
  [13, 14, 15, 16, 17, 18, 19],
  [4, 5, 6, 7, 8, 9, 10],
];
/** The move that undoes each: A and F, B and E, C and H, D and G. */
const OPPOSITE = [5, 4, 7, 6, 1, 0, 3, 2];
/** Whether each move slides a column: A, B, E and F do. The others slide a row. */
const IS_VERTICAL = [true, true, false, false, true, true, false, false];
const CENTRE = [6, 7, 8, 11, 12, 15, 16, 17];
const NO_MOVE = -1;

/** Returns the moves, and leaves the board solved. */
function solve(board: number[]): number[] {
  for (let bound = 0; ; bound++) {
    const path = search(board, bound, NO_MOVE);
    if (path) return path;
  }
}

/** Moves are tried from A to H, so the first path found is the alphabetically smallest. */
function search(board: number[], movesLeft: number, last: number): number[] | undefined {
  const atLeast = estimate(board);
  if (atLeast > movesLeft) return undefined;
  if (atLeast === 0) return [];
  for (let move = 0; move < 8; move++) {
    if (isPointless(last, move)) continue;
    slide(board, move);
    const rest = search(board, movesLeft - 1, move);
    if (rest) return [move, ...rest];
    slide(board, OPPOSITE[move]);
  }
  return undefined;
}

function isPointless(last: number, move: number): boolean {
  if (last === NO_MOVE) return false;
  const isParallel = IS_VERTICAL[last] === IS_VERTICAL[move];
  return move === OPPOSITE[last] || (isParallel && move < last);
}

/**
 * A move brings only one new symbol into the centre. So the centre needs at least one move for each cell that
 * does not hold its commonest symbol.
 */
function estimate(board: readonly number[]): number {
  const counts = [0, 0, 0, 0];
  for (let place = 0; place < 8; place++) counts[board[CENTRE[place]]]++;
  return 8 - Math.max(counts[1], counts[2], counts[3]);
}

function slide(board: number[], move: number): void {
  const line = LINES[move];
  const first = board[line[0]];
  for (let place = 0; place < 6; place++) board[line[place]] = board[line[place + 1]];
  board[line[6]] = first;
}

const values = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
for (let start = 0; values[start] > 0; start += 24) {
  const board = values.slice(start, start + 24);
  const letters = solve(board).map((move) => 'ABCDEFGH'[move]);
  console.log(`${letters.join('') || 'No moves needed'}\n${board[CENTRE[0]]}`);
}
