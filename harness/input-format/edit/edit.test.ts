import { expect, test } from 'vitest';
import { FORMATS, formatOf, text } from '../fixtures/formats.ts';
import { generateInput } from '../generate/generate.ts';
import { validateInput } from '../validate/validate.ts';
import { mutateInput } from './mutate.ts';
import { shrinkInput } from './shrink.ts';

const rowsOf = (input) =>
  text(input)
    .trimEnd()
    .split('\n')
    .map((line) => line.split(' ').map(Number));

async function shrunk(format, order, fails) {
  const input = generateInput(format, { seed: 1, ...order });
  expect(fails(rowsOf(input), text(input))).toBe(true);
  return text(
    await shrinkInput(format, input, async (candidate) => fails(rowsOf(candidate), text(candidate))),
  );
}

test.each(Object.entries(FORMATS))('every candidate and every mutant for %s is valid', async (_, format) => {
  const inputs = [];
  for (let seed = 0; seed < 3; seed++) {
    const input = generateInput(format, { seed, size: 6 });
    const isEnough = () => inputs.length >= 40 * (seed + 1);
    await shrinkInput(format, input, async (candidate) => inputs.push(candidate) % 5 === 0, isEnough);
    for (let change = 0; change < 5; change++) inputs.push(mutateInput(format, input, change) ?? input);
  }
  for (const input of inputs)
    expect(validateInput(format.usual ?? format, input), text(input)).toBeUndefined();
  expect(new Set(inputs.map(text)).size).toBeGreaterThan(10);
});

test('an element is dropped, and its count and the values bounded by that follow', async () => {
  const hasDescent = ([, a]) => a.some((value, at) => value > a[at + 1]);
  expect(await shrunk(FORMATS.array, { size: 500, shape: 'random' }, hasDescent)).toBe('2 1\n1 0\n');
});

test('a permutation stays one', async () => {
  const hasPeak = ([, a]) => a.some((value, at) => a[at - 1] < value && value > a[at + 1]);
  expect(await shrunk(FORMATS.permutation, { size: 200, shape: 'random' }, hasPeak)).toMatch(
    /^3\n[12] 3 [12]\n$/,
  );
});

test('a vertex is dropped, and the rest are renumbered', async () => {
  const hasFork = ([[n], ...rest]) => {
    const ends = rest.slice(0, n - 1).flat();
    return ends.some((vertex) => ends.filter((end) => end === vertex).length >= 3);
  };
  expect(await shrunk(FORMATS.tree, { size: 200, shape: 'random' }, hasFork)).toMatch(
    /^4\n(\d \d\n){3}0 0 0 0\n$/,
  );
  const hasCycle = ([[n, m]]) => m >= n;
  expect(await shrunk(FORMATS.connected, { size: 100, shape: 'dense' }, hasCycle)).toBe(
    '3 3\n0 1\n0 2\n1 2\n',
  );
});

test('sub-cases that do not matter go, and a value shrinks to where the bug starts', async () => {
  const format = formatOf('t\nrepeat t:\n  n\n  a[n]', '1 <= t <= 20', '1 <= n <= 20', '1 <= a <= 10^9');
  const isLarge = (rows) => rows.flat().some((value) => value >= 65_536);
  expect(await shrunk(format, { size: 20, shape: 'many' }, isLarge)).toBe('1\n1\n65536\n');
});

test('rows and columns of a grid go', async () => {
  const hasWall = (_, input) => input.includes('##');
  expect(await shrunk(FORMATS.maze, { size: 20, shape: 'random' }, hasWall)).toMatch(/^(1 4|2 2|2 3)\n/);
});

test('an input that is not valid is neither shrunk nor mutated', async () => {
  expect(await shrinkInput(FORMATS.array, '1 1\n', async () => true)).toBeUndefined();
  expect(mutateInput(FORMATS.array, '1 1\n', 1)).toBeUndefined();
});
