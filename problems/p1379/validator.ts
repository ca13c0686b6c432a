import { validator } from 'practice-judge/kit';

export default validator((input) => {
  const board = input.word(/[0-8]{9}/, 'nine digits from 0 to 8');
  const missing = [...'012345678'].find((digit) => !board.includes(digit));
  input.require(missing === undefined, `each digit must appear once, but ${missing} is missing`);
  // A tile jumps over none or two others in reading order, so the count of inverted pairs keeps its parity.
  input.require(
    inversions(board) % 2 === inversions('123804765') % 2,
    'this board cannot be solved: no moves lead from it to 123804765',
  );
  input.endLine();
});

function inversions(board: string): number {
  const tiles = [...board.replace('0', '')];
  return tiles.flatMap((tile, place) => tiles.slice(place).filter((later) => later < tile)).length;
}
