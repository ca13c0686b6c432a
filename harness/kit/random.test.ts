import { expect, it } from 'vitest';
import { Random } from './random.ts';

// Stored cases name a seed, so these values must never change. They come from a separate model in Python.
it.each([
  [0, [837, 460, 424, 239, 738]],
  [1, [840, 254, 201, 546, 995]],
  [4294967297, [116, 295, 500, 527, 598]],
])('gives fixed whole numbers for the seed %d', (seed, values) => {
  expect(new Random(seed).ints(5, 1, 1000)).toEqual(values);
});

it('gives fixed fractions, orders and strings', () => {
  const random = new Random(7);
  expect(random.float()).toBe(0.23382783519383377);
  expect(random.shuffle(Object.freeze([1, 2, 3, 4, 5]))).toEqual([3, 5, 4, 2, 1]);
  expect(random.string(6, 'ab中')).toBe('bb中baa');
});

it('reaches both ends of a range, about equally often', () => {
  const values = new Random(1).ints(3000, -1, 1);
  const counts = [-1, 0, 1].map((value) => values.filter((one) => one === value).length);
  expect(counts[0] + counts[1] + counts[2]).toBe(3000);
  expect(Math.min(...counts)).toBeGreaterThan(900);
});

it('gives every order of three things', () => {
  const random = new Random(1);
  expect(new Set(Array.from({ length: 100 }, () => random.shuffle('abc').join(''))).size).toBe(6);
});

it('draws big numbers from the whole of their range', () => {
  const random = new Random(1);
  const draw = (min: bigint, max: bigint) => Array.from({ length: 60 }, () => random.bigint(min, max));
  expect(new Set(draw(-1n, 1n))).toEqual(new Set([-1n, 0n, 1n]));
  const large = draw(0n, 10n ** 18n - 1n);
  expect(new Set(large.map((value) => value / (10n ** 18n / 4n)))).toEqual(new Set([0n, 1n, 2n, 3n]));
  expect(new Set(large.map((value) => value % 2n)).size).toBe(2);
});

it('refuses a range that is empty or not whole', () => {
  const random = new Random(1);
  expect(() => random.int(2, 1)).toThrow('but got 2 and 1');
  expect(() => random.int(0, 1.5)).toThrow(RangeError);
  expect(() => random.int(1, 1e18)).toThrow('random.bigint');
  expect(() => random.bigint(2n, 1n)).toThrow(RangeError);
  expect(() => random.pick([])).toThrow('random.pick');
});
