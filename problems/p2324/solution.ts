// IDA*: depth-first search under a move limit that rises until it is enough.
//
// A move shifts one knight, so the number of knights on wrong cells never exceeds the moves that remain. The gap
// is not counted: the last move puts both it and a knight right. The gap also changes its square's colour at
// every move and must end in the centre, so only every second limit is worth trying.
//
// Cost: about 3 moves from a board, to depth 15, cut down by the estimate; memory for one path.
import { readFileSync } from 'node:fs';
import { GOAL, JUMPS } from './board.ts';

const MOST_MOVES = 15;
const CENTRE = 12;
const wanted = Buffer.from(GOAL);

const [count, ...rows] = readFileSync(0, 'utf8').trim().split(/\s+/);
for (let board = 0; board < Number(count); board++) {
  console.log(`${fewestMoves(rows.slice(5 * board, 5 * board + 5).join(''))}`);
}

function fewestMoves(board: string): number {
  const cells = Buffer.from(board);
  const gap = board.indexOf('*');
  const misplaced = cells.filter((knight, cell) => cell !== gap && knight !== wanted[cell]).length;
  for (let limit = Math.abs(gap - CENTRE) % 2; limit <= MOST_MOVES; limit += 2) {
    if (canSolve(cells, gap, -1, misplaced, limit)) return limit;
  }
  return -1;
}

/** The gap's own cell is never read, so a knight that leaves a cell need not be erased from it. */
function canSolve(
  cells: Buffer,
  gap: number,
  lastGap: number,
  misplaced: number,
  movesLeft: number,
): boolean {
  if (misplaced === 0) return true;
  for (const from of JUMPS[gap]) {
    if (from === lastGap) continue;
    const knight = cells[from];
    const misplacedAfter = misplaced - Number(knight !== wanted[from]) + Number(knight !== wanted[gap]);
    if (misplacedAfter >= movesLeft) continue;
    cells[gap] = knight;
    if (canSolve(cells, from, gap, misplacedAfter, movesLeft - 1)) return true;
    cells[from] = knight;
  }
  return false;
}
