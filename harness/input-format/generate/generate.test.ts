import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { FORMATS, formatOf, text } from '../fixtures/formats.ts';
import { validateInput } from '../validate/validate.ts';
import { generateInput } from './generate.ts';
import { shapesOf } from './shapes.ts';
import { refuseImpossible, refuseOversized, sizesOf } from './sizes.ts';

const made = (format, shape, size, seed = 1) => text(generateInput(format, { seed, size, shape }));
const rowsOf = (input) =>
  input
    .trimEnd()
    .split('\n')
    .map((line) => line.split(' ').map(Number));

function* ordersFor(format) {
  const { max } = sizesOf(format);
  for (const shape of shapesOf(format))
    for (const size of [3, Math.min(max, 300)]) yield { seed: 1, size, shape };
  for (let seed = 0; seed < 30; seed++) yield { seed, size: 1 + (seed % 10) };
}

test.each(Object.entries(FORMATS))('every input generated for %s is valid, and they differ', (_, format) => {
  const inputs = [...ordersFor(format)].map((order) => text(generateInput(format, order)));
  for (const input of inputs) expect(validateInput(format.usual ?? format, input), input).toBeUndefined();
  expect(new Set(inputs).size).toBeGreaterThan(inputs.length / 3);
});

// biome-ignore format: one row for each
test.each([
  ['array', 2000], ['permutation', 500], ['distinct', 500], ['increasing', 301], ['points', 400], ['pairedLists', 100],
  ['partition', 200], ['tree', 1000], ['anyParents', 1000], ['connected', 300], ['dag', 300], ['digraph', 30], ['words', 200],
])('the largest input for %s is as large as its constraints allow, in each shape of values', (name, n) => {
  const format = FORMATS[name];
  for (const shape of ['random', 'min', 'max', 'sorted', 'path', 'star'])
    expect(Number.parseInt(made(format, shape, sizesOf(format).max), 10), shape).toBe(n);
});

test('shapes are what their names say', () => {
  const list = formatOf('n\na[n]', '1 <= n <= 8', 'permutation(a)');
  expect(made(list, 'reversed', 5)).toBe('5\n5 4 3 2 1\n');
  expect(made(list, 'organ-pipe', 5)).toBe('5\n1 3 5 4 2\n');
  expect(made(list, 'anti-median', 8)).toBe('8\n1 5 3 7 2 4 6 8\n');
  expect(made(FORMATS.parents, 'path', 5)).toBe('5\n1 2 3 4\n');
  expect(made(FORMATS.parents, 'binary', 5)).toBe('5\n1 1 2 2\n');
  expect(made(FORMATS.tree, 'star+min', 4)).toBe('4\n1 2\n1 3\n1 4\n0 0 0 0\n');
  expect(made(FORMATS.strings, 'aaab', 8)).toBe('aaaaaaab\naaab\n');
  expect(made(FORMATS.strings, 'fibonacci', 8)).toBe('abaababa\nabaababa\n');
  expect(rowsOf(made(FORMATS.array, 'multiples', 2000))[1].every((a) => a % 2 ** 19 === 0)).toBe(true);
  expect(rowsOf(made(FORMATS.connected, 'dense', 1000))[0]).toEqual([45, 990]);
});

test('a limit that is shared goes to one dimension, or to all alike', () => {
  const firstLine = (shape) => rowsOf(made(FORMATS.maze, shape, 900))[0];
  expect(['random', 'tall', 'wide'].map(firstLine)).toEqual([
    [30, 30],
    [900, 1],
    [1, 900],
  ]);
  const start = (shape) =>
    rowsOf(made(FORMATS.tests, shape, 1000))
      .flat()
      .slice(0, 2);
  expect(['random', 'many', 'lopsided'].map(start)).toEqual([
    [1, 1000],
    [100, 10],
    [100, 802],
  ]);
});

test('a seed gives the same input in every release', () => {
  const digests = Object.entries(FORMATS).map(([name, format]) => {
    const hash = createHash('sha256');
    for (const order of ordersFor(format)) hash.update(generateInput(format, order));
    return `${name} ${hash.digest('hex').slice(0, 12)}`;
  });
  // Users' stored cases are seeds. If this fails, their inputs have changed: mend the generator, not the digests.
  expect(digests).toMatchInlineSnapshot(`
    [
      "pair a61ef25c9256",
      "array c76ac26d02bd",
      "unbounded 845d79c3754c",
      "long f7025f7a68f7",
      "decimals 8c94aece4466",
      "permutation 72dd8477467a",
      "distinct e70fcd2a1a8f",
      "increasing 9e12f2688431",
      "points aeebdc2f8eff",
      "pairedLists dd38a6112761",
      "partition 4066ef7e4cf2",
      "arithmetic d95b115c3dc3",
      "tests de266586ea5c",
      "tree 7fc69a4721d9",
      "parents 646235e3ca3a",
      "anyParents 506acd46cc38",
      "connected 796d6f32f857",
      "dag a74385153c4d",
      "digraph df3a896282a4",
      "queries 36d253985faf",
      "strings 5eaa4896d9e4",
      "words 0f04d02a97e7",
      "maze 05abf5db1a37",
      "sentinel 57980aa05b78",
      "lines d3f477bf2a1c",
      "guessed cca6ab373fa8",
    ]
  `);
});

function refusalOf(work) {
  try {
    work();
  } catch (error) {
    return `${error.code} ${error.origin.index}`;
  }
}

// biome-ignore format: one row for each
test.each([
  ['n', ['5 <= n <= 3'], 'unsatisfiable 0'],
  ['n l r', ['1 <= l < r <= n', 'n <= 1'], 'unsatisfiable 1'],
  ['n\na[n]', ['n >= 10', '1 <= a <= 9', 'distinct(a)'], 'unsatisfiable 2'],
  ['t\nrepeat t:\n  n', ['t >= 5', 'n >= 3', 'sum(n) <= 14'], 'unsatisfiable 2'],
  ['n m\nrepeat m:\n  u v', ['n >= 9', 'm <= 5', 'connected(n, u, v)'], 'unsatisfiable 2'],
  ['n\na[n]', ['1 <= a <= 9', '1 <= n <= 10^12'], 'too-large 1'],
  ['n m\nrepeat n:\n  a[m]', ['n = 10^5', 'm = 10^6'], 'too-large 1'],
  ['n\na[n]', ['0 <= n <= 5', '2 <= a <= 1'], undefined],
  ['n k', ['1 <= k <= n <= 10^18'], undefined],
])('%j with %j is refused with no input generated: %s', (format, constraints, expected) => {
  expect(refusalOf(() => refuseImpossible(formatOf(format, ...constraints)))).toBe(expected);
});

test('constraints that only a search shows to be unmet are refused when it ends', () => {
  const format = formatOf('n', '24 <= n <= 28', 'prime(n)');
  expect(refusalOf(() => made(format, undefined, 5))).toBe('unsatisfiable 1');
});

test('a missing bound of the sum is refused where the largest input is wanted', () => {
  const format = formatOf('t\nrepeat t:\n  n\n  a[n]', '1 <= t <= 10^4', '1 <= n <= 2*10^5');
  expect(() => refuseOversized(format)).toThrow('"sum(n) <= 200000"');
  expect(validateInput(format, made(format, undefined, 5))).toBeUndefined();
});
