import { validator } from 'practice-judge/kit';

export default validator((input) => {
  const boards = input.intLine(1, 10, 'the number of boards');
  for (let board = 1; board <= boards; board++) {
    const cells = Array.from({ length: 5 }, () => input.wordLine(/[01*]{5}/, 'five of 0, 1 and *')).join('');
    const [white, black] = ['0', '1'].map((knight) => cells.split(knight).length - 1);
    input.require(
      white === 12 && black === 12,
      `board ${board} must have 12 knights of each colour, but has ${white} white and ${black} black`,
    );
  }
});
