// Breadth-first search, with no estimate and no parity: a board is unsolvable when the search runs dry.
//
// A board is a nine-digit number with 0 for the blank, so a move is arithmetic. Each board keeps only the move
// that first reached it, and the path comes from undoing those moves, starting at the goal.
//
// Cost: up to all 181,440 boards of the start's half of the puzzle.
import { readFileSync } from 'node:fs';

const GOAL = 123456780;
const PLACE = [1e8, 1e7, 1e6, 1e5, 1e4, 1e3, 100, 10, 1];
const LETTERS = 'udlr';
const OFFSETS = [-3, 3, -1, 1];

const start = Number(readFileSync(0, 'utf8').replace(/\s/g, '').replace('x', '0'));
const reachedBy = new Map([[start, -1]]);
// A Map's iterator also visits what is added on the way, so the Map is its own queue.
for (const board of reachedBy.keys()) {
  if (board === GOAL) break;
  const blank = blankOf(board);
  const allowed = [blank >= 3, blank < 6, blank % 3 > 0, blank % 3 < 2];
  for (let move = 0; move < 4; move++) {
    if (!allowed[move]) continue;
    const next = slide(board, blank, OFFSETS[move]);
    if (!reachedBy.has(next)) reachedBy.set(next, move);
  }
}
console.log(pathTo(GOAL));

function pathTo(board: number): string {
  if (board === start) return '';
  const move = reachedBy.get(board);
  if (move === undefined) return 'unsolvable';
  return pathTo(slide(board, blankOf(board), -OFFSETS[move])) + LETTERS[move];
}

function slide(board: number, blank: number, offset: number): number {
  return board + tileAt(board, blank + offset) * (PLACE[blank] - PLACE[blank + offset]);
}

function blankOf(board: number): number {
  let cell = 0;
  while (tileAt(board, cell) !== 0) cell++;
  return cell;
}

function tileAt(board: number, cell: number): number {
  return ((board / PLACE[cell]) | 0) % 10;
}
