import { expect, it } from 'vitest';
import { checker, generator, validator } from './programs.ts';

it("writes a generator's lists as lines, and gives it the size and the seed's values", () => {
  const made = generator(({ random, size }) => [size, 'a b', [1, 'x', 2n ** 63n], [], random.int(1, 1e9)]);
  expect(made.call(5, 3)).toMatch(/^3\na b\n1 x 9223372036854775808\n\n\d+\n$/);
  expect(made.call(5, 3)).toBe(made.call(5, 3));
  expect(made.call(6, 3)).not.toBe(made.call(5, 3));
});

it("does not take a validator's own error for an invalid input", () => {
  expect(() => validator(() => JSON.parse('{')).call('1')).toThrow(SyntaxError);
});

const atLeast = checker(({ input, output, answer }) => {
  const [most, got, best] = [input.int(), output.int(), answer.int()];
  output.require(got <= most, 'too large');
  answer.require(got <= best, 'the output is better');
  return { score: got / best };
});

it("passes on a checker's credit", () => {
  expect(atLeast.call('9', '\n 4\n', '8')).toEqual({ credit: { score: 0.5 } });
});

it.each([
  ['10', 'too large'],
  ['', 'expected a whole number, found the end of the output'],
  ['8 8', 'expected the end of the output, found "8"'],
])('blames the solution for the output %j', (output, reason) => {
  expect(atLeast.call('9', output, '8').fault?.reason).toBe(reason);
});

it('blames the problem for what the readers of the input and the answer refuse', () => {
  expect(() => atLeast.call('9', '9', '8')).toThrow('answer line 1, column 1: the output is better');
  expect(() => atLeast.call('x', '8', '8')).toThrow('input line 1');
});

it.each([false, true, 0, 'WA', { verdict: 'WA' }, Promise.resolve()])(
  'takes no returned %j for acceptance',
  (value) => {
    expect(() => checker(() => value).call('', '', '')).toThrow(TypeError);
  },
);

it('takes no returned false for a valid input', () => {
  expect(() => validator((input) => input.intLine() > 5).call('1\n')).toThrow('call require(');
});
