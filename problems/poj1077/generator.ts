import { generator } from 'practice-judge/kit';
import { GOAL, moved } from './board.ts';

/** The boards at each distance from the goal, grown on demand and kept between calls. */
const layers = [[GOAL]];
const seen = new Set([GOAL]);

// The size is the fewest moves that solve the board. One board in eight then has two tiles exchanged, which
// makes it unsolvable.
export default generator(({ random, size }) => {
  const isSpoiled = random.chance(1 / 8);
  while (layers.length <= size) layers.push(nextLayer(layers[layers.length - 1]));
  const cells = [...random.pick(layers[size])];
  if (!isSpoiled) return [cells];
  const [first, second] = random.shuffle('12345678');
  return [cells.with(cells.indexOf(first), second).with(cells.indexOf(second), first)];
});

function nextLayer(layer: readonly string[]): string[] {
  const result: string[] = [];
  for (const board of layer) {
    for (const letter of 'udlr') {
      const next = moved(board, letter);
      if (next === undefined || seen.has(next)) continue;
      seen.add(next);
      result.push(next);
    }
  }
  return result;
}
