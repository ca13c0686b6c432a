import { expect, it } from 'vitest';
import { numberPasses } from './numbers.ts';
import type { Pass } from './reduce.ts';
import { removalPasses } from './removals.ts';

function candidates(passesFor: (text: string) => Pass[], text: string) {
  return passesFor(text).flatMap((pass) => [...pass(text)].flatMap((spot) => [...spot()]));
}

it.each([
  ['an edge', '3 2\n1 2 5\n2 3 6\n', '3 1\n2 3 6\n'],
  ['a query of a second list', '1\n5 5 5\n2\na b\nc d\n', '1\n5 5 5\n1\na b\n'],
  ['a value counted on its own line', '3 7 8 9\n', '2 7 9\n'],
  ['an entry of parallel arrays', '3\n1 2 3\n4 5 6\n', '2\n1 3\n4 6\n'],
  ['a column of a grid', '2 3\n#.S\nX.#\n', '2 2\n#S\nX#\n'],
  ['a letter', 'abc\n', 'ac\n'],
])('removes %s and lowers its count', (_, text, smaller) => {
  expect(candidates(removalPasses, text)).toContain(smaller);
});

it('lowers equal numbers together, and negative and 64-bit ones exactly', () => {
  expect(candidates(numberPasses, '9 4 9\n')).toContain('1 4 1\n');
  expect(candidates(numberPasses, '-9\n')).toEqual(expect.arrayContaining(['9\n', '-8\n']));
  expect(candidates(numberPasses, '9223372036854775807\n')).toContain('9223372036854775806\n');
});

it('halves numbers together, sparing a small count', () => {
  expect(candidates(numberPasses, '3 44\n22 40 4\n')).toContain('3 22\n11 20 2\n');
});

it('does not take digits with a leading zero for a number', () => {
  expect(candidates(numberPasses, '013824765\n')).toEqual([]);
});

it.each(['', '\n', ' a  b \n\n7\n', '\xe4\xb8\xad 10\n'])(
  'never offers %j itself, or anything longer',
  (text) => {
    const all = [...candidates(removalPasses, text), ...candidates(numberPasses, text)];
    expect(all.filter((one) => one === text || one.length > text.length)).toEqual([]);
  },
);
