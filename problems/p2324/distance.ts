import { GOAL, JUMPS } from './board.ts';

/** Every board that is one move away. */
export function neighbours(board: string): string[] {
  const gap = board.indexOf('*');
  return JUMPS[gap].map((from) => [...board].with(gap, board[from]).with(from, '*').join(''));
}

/** Whether `moves` moves or fewer solve the board. */
export function isWithin(board: string, moves: number): boolean {
  const cells = [...board];
  const misplaced = cells.filter((piece, cell) => piece !== '*' && piece !== GOAL[cell]).length;
  return search(cells, board.indexOf('*'), -1, misplaced, moves);
}

function search(cells: string[], gap: number, lastGap: number, misplaced: number, moves: number): boolean {
  if (misplaced > moves) return false;
  if (misplaced === 0) return true;
  return JUMPS[gap].some((from) => {
    if (from === lastGap) return false;
    const knight = cells[from];
    const change = Number(knight !== GOAL[gap]) - Number(knight !== GOAL[from]);
    cells[gap] = knight;
    const isSolved = search(cells, from, gap, misplaced + change, moves - 1);
    cells[from] = knight;
    cells[gap] = '*';
    return isSolved;
  });
}
