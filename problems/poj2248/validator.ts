import { validator } from 'practice-judge/kit';

export default validator((input) => {
  let count = 0;
  while (input.intLine(0, 100, 'a number') !== 0) {
    input.require(++count <= 1000, 'there may be at most 1000 numbers');
  }
  input.require(count > 0, 'there must be a number before the closing 0');
});
