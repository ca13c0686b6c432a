import { explainer, grid } from 'practice-judge/kit';
import { NEIGHBOURS } from './board.ts';
import { isWithin } from './search.ts';

/** Finding a longer solution again would keep the user waiting. */
const MOST_REPLAYED_MOVES = 32;

export default explainer({
  draw: (input) => pictureOf(input.ints(16)),
  explain({ input, output, answer, show }) {
    const fewest = answer.int();
    const claimed = output.int(0, undefined, 'a number of moves');
    if (claimed === fewest) return undefined;
    if (claimed < fewest) return `${claimed} is too few: this board needs ${fewest}.`;
    let board = input.ints(16);
    if (fewest <= MOST_REPLAYED_MOVES) {
      if (!isWithin(board, fewest)) return undefined;
      for (let done = 1; done <= fewest; done++) {
        board = boardsAfter(board).find((next) => isWithin(next, fewest - done)) ?? board;
        show(`move ${done}`, pictureOf(board));
      }
    }
    return `${claimed} is too many: ${fewest} would have been enough.`;
  },
});

function boardsAfter(board: readonly number[]): number[][] {
  const blank = board.indexOf(0);
  return NEIGHBOURS[blank].map((cell) => board.with(blank, board[cell]).with(cell, 0));
}

function pictureOf(board: readonly number[]): string[] {
  const cells = board.map((tile) => (tile === 0 ? '.' : tile));
  return grid(cells, 4);
}
