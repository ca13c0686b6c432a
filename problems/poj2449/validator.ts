import { validator } from 'practice-judge/kit';

export default validator((input) => {
  const vertices = input.int(1, 1000, 'N');
  const edges = input.intLine(0, 100_000, 'M');
  for (let edge = 0; edge < edges; edge++) {
    input.ints(2, 1, vertices, 'a vertex');
    input.intLine(1, 100, 'a length');
  }
  input.ints(2, 1, vertices, 'a vertex');
  input.intLine(1, 1000, 'K');
});
