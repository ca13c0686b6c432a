import { validator } from 'practice-judge/kit';

const MAX_BOARDS = 30;

export default validator((input) => {
  let boards = 0;
  do {
    input.require(!input.atEnd(), 'expected a board, or a last line "0"');
    const board = input.ints(24, 1, 3, 'a symbol');
    input.require(++boards <= MAX_BOARDS, `there may be at most ${MAX_BOARDS} boards`);
    for (const symbol of [1, 2, 3]) {
      const count = board.filter((value) => value === symbol).length;
      input.require(count === 8, `a board has eight of each symbol, but this one has ${count} of ${symbol}`);
    }
    input.endLine();
  } while (input.peek() !== '0');
  input.int(0, 0);
  input.endLine();
});
