import { validator } from 'practice-judge/kit';

export default validator((input) => {
  const height = input.int(1, 40, 'the number of rows');
  const width = input.intLine(1, 40, 'the number of columns');
  const row = new RegExp(`[.#SX]{${width}}`);
  const cells = Array.from({ length: height }, () => input.wordLine(row, `${width} cells from ".#SX"`)).join(
    '',
  );
  for (const mark of 'SX') {
    const count = cells.split(mark).length - 1;
    input.require(count === 1, `the maze must have one ${mark}, but has ${count}`);
  }
});
