import { expect, test } from 'vitest';
import checker from './checker.ts';

const TWO_MOVES = '1 2 3 4 x 6 7 5 8\n';
const SOLVED = '1 2 3 4 5 6 7 8 x\n';
const UNSOLVABLE = '2 1 3 4 5 6 7 8 x\n';

test.each([
  [TWO_MOVES, 'dr\n', 'dr'],
  [TWO_MOVES, 'uddr \r\n\n', 'dr'],
  [SOLVED, '', '\n'],
  [SOLVED, 'lr\n', '\n'],
  [UNSOLVABLE, 'unsolvable\n', 'unsolvable'],
])('for %j, %j is accepted', (input, output, answer) => {
  expect(checker.call(input, output, answer).fault).toBeUndefined();
});

test.each([
  ['', 'end at 123/4x6/758'],
  ['d', 'end at 123/456/7x8'],
  ['drl', 'end at 123/456/7x8'],
  ['uu', 'move 2 (u) takes the blank off'],
  ['dd', 'move 2 (d) takes the blank off'],
  ['ll', 'move 2 (l) takes the blank off'],
  ['rr', 'move 2 (r) takes the blank off'],
  ['DR', 'found "DR"'],
  ['dr\ndr', 'expected the end of the output'],
  ['unsolvable', 'the board can be solved'],
])('%j is rejected: %s', (output, reason) => {
  expect(checker.call(TWO_MOVES, output, 'dr').fault?.reason).toContain(reason);
});

test('moves on an unsolvable board are rejected', () => {
  expect(checker.call(UNSOLVABLE, 'lr', 'unsolvable').fault?.reason).toContain('not at the goal');
});

test.each(['unsolvable', 'rd'])('the wrong answer %j is not blamed on the solution', (answer) => {
  expect(() => checker.call(TWO_MOVES, 'dr', answer)).toThrow(/^answer line 1/);
});
