import { validator } from 'practice-judge/kit';

export default validator((input) => {
  const rows = Array.from({ length: 5 }, () => input.wordLine(/[A-Z.]{4}/, 'four capital letters or dots'));
  const cells = rows.join('');
  const placesOf = (letter: string) => [...cells].flatMap((one, cell) => (one === letter ? [cell] : []));
  const empty = placesOf('.').length;
  input.require(empty === 2, `the board must have 2 empty cells, but has ${empty}`);
  const blocks = [...new Set(cells.replaceAll('.', ''))].map(placesOf);
  for (const block of blocks) {
    input.require(
      isBlock(block),
      `the cells marked ${cells[block[0]]} do not form a 1×1, 1×2, 2×1 or 2×2 block`,
    );
  }
  const large = blocks.filter((block) => block.length === 4).length;
  input.require(large === 1, `the board must have one 2×2 block, but has ${large}`);
});

function isBlock(cells: readonly number[]): boolean {
  const offsets = cells.map((cell) => cell - cells[0]).join(' ');
  const isInLastColumn = cells[0] % 4 === 3;
  return ['0', '0 4'].includes(offsets) || (!isInLastColumn && ['0 1', '0 1 4 5'].includes(offsets));
}
