// IDA* that counts misplaced tiles.
//
// Search depth first for a solution of 0 moves, then 1, then 2. Each tile that is away from its home needs a
// move of its own, so turn back wherever more tiles are misplaced than moves are left. Never step straight
// back, either: no shortest solution does.
//
// Cost: the estimate is weak (never above 8), so each further move multiplies the time by about 1.7.
// Memory is one path.
import { readFileSync } from 'node:fs';

const GOAL = [1, 2, 3, 8, 0, 4, 7, 6, 5];
// The blank goes up, left, right or down. In this order, the numbers of opposite directions sum to 3.
const ROW_STEPS = [-1, 0, 0, 1];
const COLUMN_STEPS = [0, -1, 1, 0];
const NO_DIRECTION = -1;

const board = [...readFileSync(0, 'utf8').trim()].map(Number);

function fewestMoves(): number {
  const misplaced = board.filter((tile, cell) => tile !== 0 && tile !== GOAL[cell]).length;
  const blank = board.indexOf(0);
  let bound = 0;
  while (!search(Math.floor(blank / 3), blank % 3, NO_DIRECTION, misplaced, bound)) bound++;
  return bound;
}

/** The blank is at `row` and `column`, and came there by the direction `last`. */
function search(row: number, column: number, last: number, misplaced: number, movesLeft: number): boolean {
  if (misplaced === 0) return true;
  const blank = 3 * row + column;
  for (let direction = 0; direction < 4; direction++) {
    if (direction + last === 3) continue;
    const nextRow = row + ROW_STEPS[direction];
    const nextColumn = column + COLUMN_STEPS[direction];
    if (nextRow < 0 || nextRow > 2 || nextColumn < 0 || nextColumn > 2) continue;
    const cell = 3 * nextRow + nextColumn;
    const tile = board[cell];
    // Only this tile moves: it may leave its home, or reach it.
    const nextMisplaced = misplaced + (tile === GOAL[cell] ? 1 : 0) - (tile === GOAL[blank] ? 1 : 0);
    if (nextMisplaced >= movesLeft) continue;
    board[blank] = tile;
    board[cell] = 0;
    if (search(nextRow, nextColumn, direction, nextMisplaced, movesLeft - 1)) return true;
    board[cell] = tile;
    board[blank] = 0;
  }
  return false;
}

console.log(`${fewestMoves()}`);
