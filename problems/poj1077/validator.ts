import { validator } from 'practice-judge/kit';

export default validator(
  (input) => {
    input.distinct(9, () => input.word(/[1-8x]/, 'a tile from 1 to 8, or x'));
    input.endLine();
  },
  { padded: true },
);
