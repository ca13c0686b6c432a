// expect: WA
//
// IDA* that searches for one symbol at a time. It always finds a shortest solution. But when two symbols can
// fill the centre in equally few moves, it prints the moves of the smaller symbol, and the task asks for the
// alphabetically smallest moves, whichever symbol they gather.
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
const NO_MOVE = -1;

/** Returns the moves, and leaves the board solved. */
function solve(board: number[]): number[] {
  for (let bound = 0; ; bound++) {
    // The mistake: this takes the first symbol that succeeds, without comparing the paths of all three.
    for (const symbol of [1, 2, 3]) {
      const path = search(board, symbol, bound, NO_MOVE);
      if (path) return path;
    }
  }
}

function search(board: number[], symbol: number, movesLeft: number, forbidden: number): number[] | undefined {
  let missing = 0;
  for (const cell of CENTRE) if (board[cell] !== symbol) missing++;
  if (missing > movesLeft) return undefined;
  if (missing === 0) return [];
  for (let move = 0; move < 8; move++) {
    if (move === forbidden) continue;
    slide(board, move);
    const rest = search(board, symbol, movesLeft - 1, OPPOSITE[move]);
    if (rest) return [move, ...rest];
    slide(board, OPPOSITE[move]);
  }
  return undefined;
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
