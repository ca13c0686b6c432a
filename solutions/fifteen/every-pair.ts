// expect: WA, score 0
//
// IDA* with linear conflicts, counted wrongly: two moves for every pair of tiles that are in their home line
// in the wrong order. But a tile that steps out of the line lets all the others pass. In the row 7 4 5 6 there
// are three such pairs, and only the 7 has to leave. An estimate that is too high cuts off the shortest
// solution, and the search reports a longer one.
import { readFileSync } from 'node:fs';

const rowOf = (cell: number): number => Math.floor(cell / 4);
const columnOf = (cell: number): number => cell % 4;

function estimate(board: readonly number[]): number {
  let sum = 0;
  for (let cell = 0; cell < 16; cell++) {
    const tile = board[cell];
    if (tile === 0) continue;
    sum += Math.abs(rowOf(cell) - rowOf(tile)) + Math.abs(columnOf(cell) - columnOf(tile));
    for (let later = cell + 1; later < 16; later++) {
      const other = board[later];
      if (other === 0 || other > tile) continue;
      const isInLine = (lineOf: (cell: number) => number): boolean =>
        lineOf(tile) === lineOf(cell) && lineOf(later) === lineOf(cell) && lineOf(other) === lineOf(cell);
      // The mistake: pairs that share a tile are each charged in full.
      if (isInLine(rowOf) || isInLine(columnOf)) sum += 2;
    }
  }
  return sum;
}

function search(board: number[], blank: number, previous: number, movesLeft: number): boolean {
  const atLeast = estimate(board);
  if (atLeast > movesLeft) return false;
  if (atLeast === 0) return true;
  return [blank - 4, blank - 1, blank + 1, blank + 4].some((cell) => {
    const isBeside =
      cell >= 0 && cell < 16 && (rowOf(cell) === rowOf(blank) || columnOf(cell) === columnOf(blank));
    return (
      isBeside &&
      cell !== previous &&
      search(board.with(blank, board[cell]).with(cell, 0), cell, blank, movesLeft - 1)
    );
  });
}

const [count, ...values] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
for (let index = 0; index < count; index++) {
  const board = values.slice(16 * index, 16 * index + 16);
  let bound = estimate(board);
  while (!search(board, board.indexOf(0), -1, bound)) bound += 2;
  console.log(`${bound}`);
}
