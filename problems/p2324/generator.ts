import { generator, type Random } from 'practice-judge/kit';
import { GOAL, JUMPS } from './board.ts';

// The size is the fewest moves that solve each board, so from 16 on every answer is -1.
export default generator(({ random, size }) => {
  const boards = Array.from({ length: 3 }, () => leadAway(random, [...GOAL], 0, size) ?? GOAL);
  return [boards.length, ...boards.flatMap((board) => board.match(/.{5}/g) ?? [])];
});

/** Takes random moves that each lead further from the goal, and backs out of dead ends. */
function leadAway(
  random: Random,
  cells: readonly string[],
  distance: number,
  wanted: number,
): string | undefined {
  if (distance === wanted) return cells.join('');
  const gap = cells.indexOf('*');
  for (const from of random.shuffle(JUMPS[gap])) {
    const next = cells.with(gap, cells[from]).with(from, '*');
    const misplaced = next.filter((piece, cell) => piece !== '*' && piece !== GOAL[cell]).length;
    // A move changes the distance by exactly one, up or down.
    if (isWithin(next, from, -1, misplaced, distance - 1)) continue;
    const board = leadAway(random, next, distance + 1, wanted);
    if (board) return board;
  }
  return undefined;
}

function isWithin(cells: string[], gap: number, lastGap: number, misplaced: number, moves: number): boolean {
  if (misplaced > moves || misplaced === 0) return misplaced <= moves;
  return JUMPS[gap].some((from) => {
    if (from === lastGap) return false;
    const knight = cells[from];
    const change = Number(knight !== GOAL[gap]) - Number(knight !== GOAL[from]);
    cells[gap] = knight;
    const isSolved = isWithin(cells, from, gap, misplaced + change, moves - 1);
    cells[from] = knight;
    cells[gap] = '*';
    return isSolved;
  });
}
