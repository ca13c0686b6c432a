// expect: TLE, score 60
//
// IDA* with the Manhattan distance and linear conflicts.
//
// Two tiles that are both in their home row, but in the wrong order, cannot pass each other there. One must
// step out of the row and back: two moves that the Manhattan distance does not count. The tiles that stay must
// already be in order, so all but a longest increasing subsequence must leave. The same holds for columns.
// Leaving a row takes vertical moves and leaving a column horizontal ones, so the two can be added.
//
// Cost: a table of the 625 ways to fill a line keeps a step cheap. There are about ten times fewer steps than
// with the Manhattan distance alone, and far fewer still on boards that are full of conflicts.
import { readFileSync } from 'node:fs';

const CELLS = Array.from({ length: 16 }, (_, cell) => cell);
// The quotient and the remainder by 4, written with bits because the search calls these for every step.
const rowOf = (cell: number): number => cell >> 2;
const columnOf = (cell: number): number => cell & 3;

/** A table to be read at `16 * tile + cell`. The home of tile t is cell t. */
function tabulate(value: (tile: number, cell: number) => number): Int32Array {
  return Int32Array.from(CELLS.flatMap((tile) => CELLS.map((cell) => value(tile, cell))));
}

const STEPS = tabulate(
  (tile, cell) => Math.abs(rowOf(tile) - rowOf(cell)) + Math.abs(columnOf(tile) - columnOf(cell)),
);
const NEIGHBOURS = CELLS.map((cell) => CELLS.filter((other) => STEPS[16 * cell + other] === 1));
const NO_CELL = -1;

// A line's code has a digit in base 5 for each cell: 1 to 4 for a tile of this line, by its place in the goal,
// and 0 for anything else. These tables give a tile's share in the code of its home row and of its home column.
const ROW_SHARES = tabulate((tile, cell) =>
  rowOf(tile) === rowOf(cell) ? (columnOf(tile) + 1) * 5 ** columnOf(cell) : 0,
);
const COLUMN_SHARES = tabulate((tile, cell) =>
  columnOf(tile) === columnOf(cell) ? (rowOf(tile) + 1) * 5 ** rowOf(cell) : 0,
);

/** For each code: two moves for each tile that must leave the line. */
const DETOURS = Uint8Array.from({ length: 5 ** 4 }, (_, code) => {
  const places = [1, 5, 25, 125].map((weight) => Math.floor(code / weight) % 5).filter((digit) => digit > 0);
  const longestTo: number[] = [];
  for (const place of places) {
    longestTo.push(1 + Math.max(0, ...longestTo.filter((_, earlier) => places[earlier] < place)));
  }
  return 2 * (places.length - Math.max(0, ...longestTo));
});

const board = new Uint8Array(16);
const rowCodes = new Int32Array(4);
const columnCodes = new Int32Array(4);

function fewestMoves(): number {
  let estimate = 0;
  rowCodes.fill(0);
  columnCodes.fill(0);
  for (const [cell, tile] of board.entries()) {
    if (tile === 0) continue;
    estimate += STEPS[16 * tile + cell];
    rowCodes[rowOf(tile)] += ROW_SHARES[16 * tile + cell];
    columnCodes[columnOf(tile)] += COLUMN_SHARES[16 * tile + cell];
  }
  for (const code of [...rowCodes, ...columnCodes]) estimate += DETOURS[code];
  const blank = board.indexOf(0);
  let bound = estimate;
  while (!search(blank, NO_CELL, estimate, bound)) bound += 2;
  return bound;
}

function search(blank: number, previous: number, estimate: number, movesLeft: number): boolean {
  if (estimate === 0) return true;
  const cells = NEIGHBOURS[blank];
  for (let choice = 0; choice < cells.length; choice++) {
    const cell = cells[choice];
    if (cell === previous) continue;
    // Only this tile moves, so only the codes of its home row and its home column can change.
    const tile = board[cell];
    const from = 16 * tile + cell;
    const to = 16 * tile + blank;
    const row = rowCodes[rowOf(tile)];
    const column = columnCodes[columnOf(tile)];
    const nextRow = row - ROW_SHARES[from] + ROW_SHARES[to];
    const nextColumn = column - COLUMN_SHARES[from] + COLUMN_SHARES[to];
    const before = STEPS[from] + DETOURS[row] + DETOURS[column];
    const nextEstimate = estimate - before + STEPS[to] + DETOURS[nextRow] + DETOURS[nextColumn];
    if (nextEstimate >= movesLeft) continue;

    // The blank's cell is never read, so it need not be cleared.
    board[blank] = tile;
    rowCodes[rowOf(tile)] = nextRow;
    columnCodes[columnOf(tile)] = nextColumn;
    if (search(cell, blank, nextEstimate, movesLeft - 1)) return true;
    board[cell] = tile;
    rowCodes[rowOf(tile)] = row;
    columnCodes[columnOf(tile)] = column;
  }
  return false;
}

const [count, ...values] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
for (let index = 0; index < count; index++) {
  board.set(values.slice(16 * index, 16 * index + 16));
  console.log(`${fewestMoves()}`);
}
