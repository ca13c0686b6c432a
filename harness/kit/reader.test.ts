import { expect, it } from 'vitest';
import { validator } from './programs.ts';
import { Reader } from './reader.ts';

function refusal(text: string, read: (input: Reader) => void, padded = false) {
  const fault = validator(read, { padded }).call(text);
  return fault && `${fault.line}:${fault.column} ${fault.reason}`;
}

function list(input: Reader) {
  input.ints(input.intLine(1, 3, 'n'), -9, 9, 'a digit');
  input.endLine();
}

it.each(['2\n-9 0\n', '2\n-9 0', '2\r\n-9 0\r\n', '2 \n-9 0\t\n\n \n'])('accepts %j', (text) => {
  expect(refusal(text, list)).toBeUndefined();
});

it.each([
  ['', '1:1 expected n, found the end of the input'],
  ['4\n', '1:1 expected n from 1 to 3, found "4"'],
  ['2 5\n', '1:3 expected the end of the line, found "5"'],
  ['2\n1\n2\n', '2:2 expected a digit, found the end of the line'],
  ['2\n\n1 2\n', '2:1 expected a digit, found the end of the line'],
  ['2\n1  2\n', '2:2 expected one space before "2"'],
  ['2\n1\t2\n', '2:2 expected one space before "2"'],
  ['2\n 1 2\n', '2:1 expected no blank before "1"'],
  ['2\n1 02\n', '2:3 expected a digit, found "02"'],
  ['2\n1 +2\n', '2:3 expected a digit, found "+2"'],
  ['2\n1 -0\n', '2:3 expected a digit, found "-0"'],
  ['2\n1 2.0\n', '2:3 expected a digit, found "2.0"'],
  ['2\n1\u30002\n', '2:1 expected a digit, found "1<U+3000>2"'],
  ['1\n1\n\n  x y\n', '4:3 expected the end of the input, found "x y"'],
])('refuses %j with its line and column', (text, said) => {
  expect(refusal(text, list)).toBe(said);
});

it('lets a padded input have any blanks, but keeps its lines', () => {
  expect(refusal(' 2\n  1\t 2\n', list, true)).toBeUndefined();
  expect(refusal('2\n1\n2\n', list, true)).toMatch(/^2:2 /);
});

it('refuses a whole number that it could not hold exactly', () => {
  expect(refusal('9007199254740993', (input) => input.int())).toMatch(/^1:1 expected a whole number from/);
});

it('reads 64-bit numbers exactly', () => {
  const most = 10n ** 18n;
  expect(Reader.of('input', '999999999999999999', 'strict').bigint(1n, most)).toBe(most - 1n);
  expect(refusal('1000000000000000001', (input) => input.bigint(1n, most))).toMatch(/^1:1 .* from 1 to/);
});

it('reads decimals, and refuses what only JavaScript takes for one', () => {
  expect(Reader.of('input', '-1.5e2', 'strict').number()).toBe(-150);
  for (const text of ['NaN', 'Infinity', '0x10', '1e999'])
    expect(refusal(text, (input) => input.number())).toMatch(/^1:1 expected a number/);
});

it('matches a pattern against the whole word', () => {
  expect(refusal('ab', (input) => input.wordLine(/a|ab/))).toBeUndefined();
  expect(refusal('abc', (input) => input.wordLine(/a|ab/))).toBe(
    '1:1 expected a word like a|ab, found "abc"',
  );
});

it('points at the value read last when a rule is broken', () => {
  expect(refusal('1 2 1', (input) => input.distinct(3, () => input.int()))).toBe('1:5 "1" appears twice');
  const ascending = (input: Reader) => input.require(input.int() < input.intLine(), 'must ascend');
  expect(refusal('10 3\n', ascending)).toBe('1:4 must ascend');
});

it('reads across lines when free, and peeks without moving', () => {
  const reader = Reader.of('output', '1\n\n  two words \n', 'free');
  expect([reader.int(), reader.atLineEnd(), reader.peek(), reader.atEnd()]).toEqual([1, true, 'two', false]);
  expect([reader.word(), reader.line(), reader.atEnd()]).toEqual(['two', ' words ', true]);
});
