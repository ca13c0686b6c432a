// The checker says what is wrong. This draws the board, and replays the moves as far as they can be made.
import { explainer, grid, type Reader } from 'practice-judge/kit';
import { moved } from './board.ts';

export default explainer({
  draw: (input) => grid(readBoard(input), 3),
  explain({ input, output, show }) {
    const moves = output.peek() ?? '';
    if (!/^[udlr]+$/.test(moves)) return;
    let board = readBoard(input);
    for (const [done, letter] of [...moves].entries()) {
      const next = moved(board, letter);
      show(`move ${done + 1}: ${letter}`, next === undefined ? ['off the', 'board'] : grid(next, 3));
      if (next === undefined) return;
      board = next;
    }
  },
});

function readBoard(input: Reader): string {
  return Array.from({ length: 9 }, () => input.word()).join('');
}
