// expect: WA
//
// IDA* whose estimate is the number of cells that differ from the goal.
//
// The mistake: the gap is one of those cells, so one move from the goal the estimate is 2. Every solution is
// found one round late. It still has the right length, so nothing shows until a board needs exactly 15 moves.
import { GOAL, JUMPS, readBoards } from '../common/knights.ts';

console.log(readBoards().map(fewestMoves).join('\n'));

function fewestMoves(board: string): number {
  const cells = [...board];
  const differing = cells.filter((piece, cell) => piece !== GOAL[cell]).length;
  for (let limit = 0; limit <= 15; limit++) {
    const spare = search(cells, board.indexOf('*'), -1, differing, limit);
    if (spare >= 0) return limit - spare;
  }
  return -1;
}

/** The moves left over on reaching the goal, or -1. */
function search(cells: string[], gap: number, lastGap: number, differing: number, movesLeft: number): number {
  if (differing > movesLeft) return -1;
  if (differing === 0) return movesLeft;
  for (const from of JUMPS[gap]) {
    if (from === lastGap) continue;
    const knight = cells[from];
    const before = Number(knight !== GOAL[from]) + Number(GOAL[gap] !== '*');
    const after = Number(knight !== GOAL[gap]) + Number(GOAL[from] !== '*');
    cells[gap] = knight;
    const spare = search(cells, from, gap, differing - before + after, movesLeft - 1);
    if (spare >= 0) return spare;
    cells[from] = knight;
  }
  return -1;
}
