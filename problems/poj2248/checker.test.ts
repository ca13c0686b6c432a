import { expect, test } from 'vitest';
import checker from './checker.ts';

const INPUT = '1\n7\n0\n';
const ANSWER = '1\n1 2 4 6 7\n';

test.each([ANSWER, '1\n1 2 3 5 7', '1 \r\n1 2 3 4 7\r\n\r\n'])('%j is accepted', (output) => {
  expect(checker.call(INPUT, output, ANSWER).fault).toBeUndefined();
});

test.each([
  ['2 4 6 7', 'starts at 2'],
  ['1 2 4 6', 'ends at 6'],
  ['1 2 4\n6 7', 'ends at 4'],
  ['1 2 4 7', '7 is not the sum'],
  ['1 2 4 3 7', '3 follows 4'],
  ['1 2 2 3 7', '2 follows 2'],
  ['1 2 4 8 7', 'from 1 to 7, found "8"'],
  ['1 2 3 4 5 7', 'has 6 terms, but 5 are enough'],
  ['1 2 4 six 7', 'found "six"'],
])('the chain %j is rejected on its line: %s', (chain, reason) => {
  const { fault } = checker.call(INPUT, `1\n${chain}\n`, ANSWER);
  expect(fault).toMatchObject({ line: 2, reason: expect.stringContaining(reason) });
});

test.each([
  ['', 'expected a chain for 1'],
  ['1\n', 'expected a chain for 7'],
  [`${ANSWER}1\n`, 'expected the end of the output'],
])('%j has the wrong number of chains', (output, reason) => {
  expect(checker.call(INPUT, output, ANSWER).fault?.reason).toContain(reason);
});

test.each(['1\n1 2 3 4 5 7\n', '1\n1 2 4 7\n'])(
  'the wrong answer %j is not blamed on the solution',
  (answer) => {
    expect(() => checker.call(INPUT, ANSWER, answer)).toThrow(/^answer line 2/);
  },
);
