import { explainer, grid, type Reader } from 'practice-judge/kit';
import { isWithin, neighbours } from './distance.ts';

export default explainer({
  draw: (input) => pictureOf(readBoard(input)),
  explain({ input, output, answer, show }) {
    const fewest = answer.int();
    const claimed = output.int(-1, undefined, 'a number of moves, or -1');
    if (claimed === fewest) return undefined;
    if (fewest < 0) return 'This board needs more than 15 moves, and then the answer is -1.';
    if (claimed >= 0 && claimed < fewest) return `${claimed} is too few: this board needs ${fewest}.`;
    let board = readBoard(input);
    if (!isWithin(board, fewest)) return undefined;
    for (let done = 1; done <= fewest; done++) {
      board = neighbours(board).find((next) => isWithin(next, fewest - done)) ?? board;
      show(`move ${done}`, pictureOf(board));
    }
    const mistake = claimed < 0 ? '-1 says that 15 moves are too few' : `${claimed} is too many`;
    return `${mistake}: ${fewest} would have been enough.`;
  },
});

function readBoard(input: Reader): string {
  return Array.from({ length: 5 }, () => input.word()).join('');
}

/** W is a white knight, and B a black one. */
function pictureOf(board: string): string[] {
  return grid(board.replaceAll('0', 'W').replaceAll('1', 'B').replace('*', '.'), 5);
}
