// expect: TLE, score 30
//
// IDA* with the Manhattan distance.
//
// A move carries one tile one cell, so the sum of the tiles' distances from their homes is never more than
// the moves still needed. Search depth first, turn back wherever that sum exceeds the moves left, and raise
// the bound until the search succeeds. Each move changes the sum by exactly 1, so the bound can rise by 2.
//
// Cost: a step is very cheap, but each rise of the bound multiplies the steps by about 6. The estimate does
// not see tiles that are near their homes and in each other's way, and such boards take billions of steps.
import { readFileSync } from 'node:fs';

const CELLS = Array.from({ length: 16 }, (_, cell) => cell);
/** At `16 * one + other`: the rows and columns between two cells. The home of tile t is cell t. */
const STEPS = Uint8Array.from(
  CELLS.flatMap((one) =>
    CELLS.map(
      (other) => Math.abs(Math.floor(one / 4) - Math.floor(other / 4)) + Math.abs((one % 4) - (other % 4)),
    ),
  ),
);
const NEIGHBOURS = CELLS.map((cell) => CELLS.filter((other) => STEPS[16 * cell + other] === 1));
const NO_CELL = -1;

const board = new Uint8Array(16);

function fewestMoves(): number {
  // The blank is left out: it moves with every tile, so counting it would make the estimate too high.
  const estimate = board.reduce((sum, tile, cell) => (tile === 0 ? sum : sum + STEPS[16 * tile + cell]), 0);
  let bound = estimate;
  while (!search(board.indexOf(0), NO_CELL, estimate, bound)) bound += 2;
  return bound;
}

function search(blank: number, previous: number, estimate: number, movesLeft: number): boolean {
  if (estimate === 0) return true;
  const cells = NEIGHBOURS[blank];
  for (let choice = 0; choice < cells.length; choice++) {
    const cell = cells[choice];
    if (cell === previous) continue;
    const tile = board[cell];
    const nextEstimate = estimate - STEPS[16 * tile + cell] + STEPS[16 * tile + blank];
    if (nextEstimate >= movesLeft) continue;
    board[blank] = tile;
    board[cell] = 0;
    if (search(cell, blank, nextEstimate, movesLeft - 1)) return true;
    board[cell] = tile;
    board[blank] = 0;
  }
  return false;
}

const [count, ...values] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
for (let index = 0; index < count; index++) {
  board.set(values.slice(16 * index, 16 * index + 16));
  console.log(`${fewestMoves()}`);
}
