import { generator, type Random } from 'practice-judge/kit';
import { GOAL } from './board.ts';
import { isWithin, neighbours } from './distance.ts';

// The size is the fewest moves that solve each board, so from 16 on every answer is -1.
export default generator(({ random, size }) => {
  const boards = Array.from({ length: 3 }, () => leadAway(random, GOAL, 0, size) ?? GOAL);
  return [boards.length, ...boards.flatMap((board) => board.match(/.{5}/g) ?? [])];
});

/** Takes random moves that each lead further from the goal, and backs out of dead ends. */
function leadAway(random: Random, board: string, distance: number, wanted: number): string | undefined {
  if (distance === wanted) return board;
  for (const next of random.shuffle(neighbours(board))) {
    // A move changes the distance by exactly one, up or down.
    if (isWithin(next, distance - 1)) continue;
    const found = leadAway(random, next, distance + 1, wanted);
    if (found) return found;
  }
  return undefined;
}
