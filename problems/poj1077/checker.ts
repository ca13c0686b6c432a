import { checker, type Reader } from 'practice-judge/kit';
import { GOAL, moved } from './board.ts';

export default checker(({ input, output, answer }) => {
  const board = Array.from({ length: 9 }, () => input.word()).join('');
  const isSolvable = solves(answer, board);
  if (solves(output, board)) answer.require(isSolvable, 'says "unsolvable", but the output solves the board');
  else output.require(!isSolvable, 'says "unsolvable", but the board can be solved');
});

/** True for moves that reach the goal, and false for `unsolvable`. Anything else is refused. */
function solves(reader: Reader, start: string): boolean {
  const moves = reader.atEnd() ? '' : reader.word(/unsolvable|[udlr]+/, '"unsolvable" or letters from udlr');
  if (moves === 'unsolvable') return false;
  let board = start;
  for (let done = 0; done < moves.length; done++) {
    board =
      moved(board, moves[done]) ??
      reader.fail(`move ${done + 1} (${moves[done]}) takes the blank off the board ${inRows(board)}`);
  }
  reader.require(board === GOAL, `the moves end at ${inRows(board)}, not at the goal`);
  return true;
}

function inRows(board: string): string {
  return `${board.slice(0, 3)}/${board.slice(3, 6)}/${board.slice(6)}`;
}
