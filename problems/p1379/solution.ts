// IDA* with the Manhattan distance.
//
// A move carries one tile one cell, so the sum of the tiles' distances from their homes is never more than
// the moves still needed. Search depth first, turn back wherever that sum exceeds the moves left, and raise
// the bound until the search succeeds. Each move changes the sum by exactly 1, so the answer has the parity
// of the first sum, and the bound can rise by 2.
//
// Cost: a few milliseconds for the hardest board, and no table to build. Memory is one path.
import { readFileSync } from 'node:fs';

const GOAL = '123804765';
/** For each cell, the cells beside it. */
const NEIGHBOURS = [
  [1, 3],
  [0, 2, 4],
  [1, 5],
  [0, 4, 6],
  [1, 3, 5, 7],
  [2, 4, 8],
  [3, 7],
  [4, 6, 8],
  [5, 7],
];
const NO_CELL = -1;

/** At `9 * tile + cell`: how many rows and columns lie between that cell and the tile's home. */
const DISTANCES = Uint8Array.from({ length: 81 }, (_, index) => {
  const home = GOAL.indexOf(`${Math.floor(index / 9)}`);
  const cell = index % 9;
  return Math.abs(Math.floor(cell / 3) - Math.floor(home / 3)) + Math.abs((cell % 3) - (home % 3));
});

function fewestMoves(board: number[]): number {
  const estimate = board.reduce(
    (sum, tile, cell) => (tile === 0 ? sum : sum + DISTANCES[9 * tile + cell]),
    0,
  );
  let bound = estimate;
  while (!search(board, board.indexOf(0), NO_CELL, estimate, bound)) bound += 2;
  return bound;
}

function search(
  board: number[],
  blank: number,
  previous: number,
  estimate: number,
  movesLeft: number,
): boolean {
  if (estimate === 0) return true;
  const cells = NEIGHBOURS[blank];
  for (let choice = 0; choice < cells.length; choice++) {
    const cell = cells[choice];
    if (cell === previous) continue;
    const tile = board[cell];
    // Only this tile moves, so only its share of the sum changes.
    const nextEstimate = estimate - DISTANCES[9 * tile + cell] + DISTANCES[9 * tile + blank];
    if (nextEstimate >= movesLeft) continue;
    board[blank] = tile;
    board[cell] = 0;
    if (search(board, cell, blank, nextEstimate, movesLeft - 1)) return true;
    board[cell] = tile;
    board[blank] = 0;
  }
  return false;
}

console.log(`${fewestMoves([...readFileSync(0, 'utf8').trim()].map(Number))}`);
