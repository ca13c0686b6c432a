import type { Random } from '../../kit/random.ts';
import {
  add,
  clamp,
  divide,
  floor,
  max,
  min,
  modulo,
  multiply,
  type Numeric,
  normalized,
  power,
  subtract,
} from '../arithmetic.ts';

/** Gives the number for a row, within finite bounds that may change from row to row. */
export type NumberSource = (row: number, low: Numeric, high: Numeric) => Numeric;

interface Setting {
  readonly random: Random;
  readonly rowCount: number;
  readonly size: number;
}

export const NUMBER_PATTERNS = {
  random:
    ({ random }) =>
    (_, low, high) =>
      between(random, low, high),
  min: () => (_, low) => low,
  max: () => (_, __, high) => high,
  /** About as many different values as the size, around zero, so that ties are likely. */
  small({ random, size }) {
    const reach = random.int(1, Math.max(2, size));
    return (_, low, high) => {
      const centre = clamp(0, low, high);
      return between(random, max(low, subtract(centre, reach)), min(high, add(centre, reach)));
    };
  },
  large:
    ({ random, size }) =>
    (_, low, high) =>
      between(random, max(low, subtract(high, size)), high),
  extremes:
    ({ random }) =>
    (_, low, high) => {
      const pick = below(random, 8);
      return pick < 3 ? low : pick < 6 ? high : clamp(pick === 6 ? 0 : subtract(high, 1), low, high);
    },
  equal: ({ random }) => fromPalette(random, 1),
  few: ({ random }) => fromPalette(random, random.int(2, 4)),
  /** Powers of two, and their neighbours. */
  powers:
    ({ random }) =>
    (_, low, high) => {
      const value = add(power(2, below(random, bitLength(max(high, -low)))), [0, 0, -1, 1][below(random, 4)]);
      return clamp(low < 0 && random.chance(0.5) ? subtract(0, value) : value, low, high);
    },
  /** Different multiples of a high power of two: they share a bucket in a table of such a size. */
  multiples: ({ rowCount }) =>
    multiplesOf((width) => {
      const step = power(2, Math.max(0, bitLength(floor(divide(width, Math.max(1, rowCount)))) - 1));
      return { step, count: rowCount };
    }),
  /** Just enough multiples of one of libstdc++'s table sizes to make an `unordered_map` grow to that size. */
  'anti-hash': ({ rowCount }) =>
    multiplesOf((width) => {
      const step =
        LIBSTDCXX_BUCKET_COUNTS.findLast((prime) => prime <= rowCount && prime * prime <= width) ?? 1;
      return { step, count: step };
    }),
} satisfies Record<string, (setting: Setting) => NumberSource>;

export type NumberPattern = keyof typeof NUMBER_PATTERNS;

const LIBSTDCXX_BUCKET_COUNTS = [
  13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933,
];

function fromPalette(random: Random, colours: number): NumberSource {
  const palette: Numeric[] = [];
  return (_, low, high) => {
    const colour = below(random, colours);
    palette[colour] ??= between(random, low, high);
    return palette[colour];
  };
}

function multiplesOf(choose: (width: Numeric) => { step: Numeric; count: number }): NumberSource {
  let chosen: ReturnType<typeof choose> | undefined;
  return (row, low, high) => {
    chosen ??= choose(subtract(high, low));
    const first = add(low, modulo(subtract(0, low), chosen.step));
    return add(first, multiply(chosen.step, row % chosen.count));
  };
}

/** A whole number from 0 up to, but not including, `count`. Its bias is far too small to matter here. */
export function below(random: Random, count: number): number {
  return Math.floor(random.float() * count);
}

export function between(random: Random, low: Numeric, high: Numeric): Numeric {
  if (typeof low === 'number' && typeof high === 'number' && high - low < 2 ** 48)
    return low + below(random, high - low + 1);
  if (high <= low) return low;
  const count = BigInt(high) - BigInt(low) + 1n;
  return normalized(
    BigInt(low) +
      (randomWords(random, count < TWO_TO_80 ? 2 : Math.ceil((bitLength(count) + 16) / 48)) % count),
  );
}

const TWO_TO_80 = 2n ** 80n;

/** A number of so many words of 48 bits. Joining halves keeps a number of a million digits quick. */
function randomWords(random: Random, count: number): bigint {
  if (count === 1) return BigInt(below(random, 2 ** 48));
  const half = count >> 1;
  return (randomWords(random, count - half) << BigInt(48 * half)) | randomWords(random, half);
}

function bitLength(value: Numeric): number {
  return value.toString(2).length;
}

/** In place. */
export function shuffle<List extends { length: number; [index: number]: unknown }>(
  random: Random,
  list: List,
): List {
  for (let last = list.length - 1; last > 0; last--) {
    const other = below(random, last + 1);
    const held = list[last];
    (list as unknown as unknown[])[last] = list[other];
    (list as unknown as unknown[])[other] = held;
  }
  return list;
}

export function ascending<T extends Numeric | string>(values: readonly T[]): ArrayLike<T> & Iterable<T> {
  if (values.length > 100 && values.every((value) => typeof value === 'number'))
    return new Float64Array(values as readonly number[]).sort() as unknown as T[];
  return values.toSorted((a, b) => (a < b ? -1 : a > b ? 1 : 0));
}
