import { explainer, type Reader } from 'practice-judge/kit';
import { CENTRE_CELLS, LINES } from './placements.ts';

const LETTERS = 'ABCDEFGH';
const NO_MOVES = 'No moves needed';
/** Each # is a cell, in the order of the input. */
const OUTLINE = `\
      A   B
      #   #
      #   #
H # # # # # # # C
      #   #
G # # # # # # # D
      #   #
      #   #
      F   E`;

export default explainer({
  draw: (input) => pictureOf(input.ints(24)),
  explain({ input, output, answer, show }) {
    const best = readMoves(answer);
    const moves = readMoves(output);
    let board = input.ints(24);
    for (const [done, letter] of [...moves].entries()) {
      board = slid(board, LINES[LETTERS.indexOf(letter)]);
      show(`move ${done + 1}: ${letter}`, pictureOf(board));
    }
    const symbol = board[CENTRE_CELLS[0]];
    if (CENTRE_CELLS.some((cell) => board[cell] !== symbol))
      return moves
        ? 'These moves do not fill the centre.'
        : 'The centre is not filled yet, so moves are needed.';
    if (moves.length > best.length) return `These moves fill the centre, but ${shorterWay(best)}.`;
    if (moves.length === best.length && moves > best)
      return `These moves are shortest, but not first in alphabetical order: ${best} comes before ${moves}.`;
    if (moves !== best) return 'These moves are better than the expected ones, so the case itself is wrong.';
    const printed = output.int(1, 3, 'the symbol in the centre');
    return printed === symbol
      ? undefined
      : `The moves are right, but the centre holds ${symbol}, not ${printed}.`;
  },
});

function readMoves(reader: Reader): string {
  const line = reader.line().trim();
  if (line === NO_MOVES) return '';
  reader.require(/^[A-H]+$/.test(line), `The first line must be letters from A to H, or "${NO_MOVES}".`);
  return line;
}

function shorterWay(best: string): string {
  return best ? `${best.length} would have been enough: ${best}` : 'it was filled from the start';
}

function slid(board: readonly number[], line: readonly number[]): number[] {
  return board.map((symbol, cell) =>
    line.includes(cell) ? board[line[(line.indexOf(cell) + 1) % 7]] : symbol,
  );
}

function pictureOf(board: readonly number[]): string {
  let cell = 0;
  return OUTLINE.replaceAll('#', () => `${board[cell++]}`);
}
