// Textbook IDA*.
//
// Search depth first, and give up on a board once f = moves made + estimate passes a bound. If that fails,
// search again, with the least f that passed the bound as the new bound. The estimate is never too high,
// so the first solution is a shortest one. Moves are tried from A to H, so it is also the alphabetically smallest.
//
// Cost: nothing else is pruned, so each further move multiplies the time by up to 8. Memory is one path.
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
const CENTRE = [6, 7, 8, 11, 12, 15, 16, 17];
const SOLVED = -1;
/** Above any f. A small integer is quicker to work with than Infinity. */
const NO_BOUND = 1000;

/** Returns the moves, and leaves the board solved. */
function solve(board: number[]): number[] {
  const path: number[] = [];
  let bound = estimate(board);
  while (bound !== SOLVED) bound = search(board, path, bound);
  return path;
}

/** Returns SOLVED, or else the least f that passed the bound. */
function search(board: number[], path: number[], bound: number): number {
  const atLeast = estimate(board);
  if (path.length + atLeast > bound) return path.length + atLeast;
  if (atLeast === 0) return SOLVED;
  let nextBound = NO_BOUND;
  for (let move = 0; move < 8; move++) {
    slide(board, move);
    path.push(move);
    const result = search(board, path, bound);
    if (result === SOLVED) return SOLVED;
    nextBound = Math.min(nextBound, result);
    path.pop();
    slide(board, OPPOSITE[move]);
  }
  return nextBound;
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
