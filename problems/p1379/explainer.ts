import { explainer, grid } from 'practice-judge/kit';
import { boardsAt, neighbours } from './layers.ts';

const MOST_MOVES = 30;

export default explainer({
  draw: (input) => pictureOf(input.word()),
  explain({ input, output, show }) {
    const claimed = output.int(0, undefined, 'a number of moves');
    const path = shortestPath(input.word());
    if (!path) return 'No moves solve this board, so it is not a valid input.';
    if (claimed === path.length) return undefined;
    if (claimed < path.length) return `${claimed} is too few: this board needs ${path.length}.`;
    for (const [done, board] of path.entries()) show(`move ${done + 1}`, pictureOf(board));
    return `${claimed} is too many: ${path.length} would have been enough.`;
  },
});

/** The board after each move of a shortest solution: from any layer, some move leads to the layer before. */
function shortestPath(start: string): string[] | undefined {
  let depth = 0;
  while (depth <= MOST_MOVES && !boardsAt(depth).includes(start)) depth++;
  if (depth > MOST_MOVES) return undefined;
  const path = [start];
  while (depth-- > 0) {
    const nearer = neighbours(path[path.length - 1]).filter((next) => boardsAt(depth).includes(next));
    path.push(nearer[0]);
  }
  return path.slice(1);
}

function pictureOf(board: string): string[] {
  return grid(board.replace('0', '.'), 3);
}
