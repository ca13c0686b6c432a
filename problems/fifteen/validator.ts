import { validator } from 'practice-judge/kit';
import { isSolvable } from './board.ts';
import { fewestMoves } from './search.ts';

const MAX_BOARDS = 4;
const MAX_MOVES = 55;

export default validator((input) => {
  const count = input.intLine(1, MAX_BOARDS, 'the number of boards');
  for (let index = 0; index < count; index++) {
    const board = input.distinct(16, () => input.int(0, 15, 'a tile'));
    input.require(isSolvable(board), 'this board cannot be solved: no moves lead from it to 0 1 2 … 15');
    input.require(
      fewestMoves(board, MAX_MOVES) !== undefined,
      `this board needs more than ${MAX_MOVES} moves`,
    );
    input.endLine();
  }
});
