// Three boards, each of which needs exactly `size` moves.
import { generator, type Random } from 'practice-judge/kit';
import { GOAL, NEIGHBOURS } from './board.ts';
import { isWithin } from './search.ts';

export default generator(({ random, size }) => {
  const boards = Array.from({ length: 3 }, () => walkAway(GOAL, 0, size, random) ?? GOAL);
  return [boards.length, ...boards];
});

/** A random walk on which every move leads further from the goal. It backs out of dead ends. */
function walkAway(
  board: readonly number[],
  depth: number,
  wanted: number,
  random: Random,
): readonly number[] | undefined {
  if (depth === wanted) return board;
  const blank = board.indexOf(0);
  for (const cell of random.shuffle(NEIGHBOURS[blank])) {
    const next = board.with(blank, board[cell]).with(cell, 0);
    // A move changes the depth by exactly one, so a board that is not nearer to the goal is further from it.
    const found = isWithin(next, depth - 1) ? undefined : walkAway(next, depth + 1, wanted, random);
    if (found) return found;
  }
  return undefined;
}
