import type { Random } from '../../kit/random.ts';
import { below, shuffle } from './numbers.ts';

/** Each gives, for every place in a list, the rank of the value that goes there. */
export const ORDERS = {
  shuffled: (count, random) => shuffle(random, ranks(count)),
  sorted: (count) => ranks(count),
  reversed: (count) => ranks(count).reverse(),
  'nearly-sorted'(count, random) {
    const order = ranks(count);
    for (let swaps = Math.ceil(count / 100); swaps > 0; swaps--)
      swap(order, below(random, count), below(random, count));
    return order;
  },
  /** Up, then down. */
  'organ-pipe': (count) =>
    ranks(count).map((place) => (2 * place < count ? 2 * place : 2 * (count - place) - 1)),
  /** The least, the greatest, the next least, and so on. */
  zigzag: (count) => ranks(count).map((place) => (place % 2 === 0 ? place / 2 : count - (place + 1) / 2)),
  /** The middle element is the greatest, and is so again each time that quicksort has split it off. */
  'anti-quicksort'(count) {
    const order = ranks(count);
    for (let last = 2; last < count; last++) swap(order, last, last >> 1);
    return order;
  },
  /** Musser's sequence, on which the median of the first, middle and last elements splits off only two. */
  'anti-median'(count) {
    const order = ranks(count);
    const half = 2 * (count >> 2);
    for (let i = 1; i <= half; i++) {
      order[i - 1] = i % 2 === 1 ? i - 1 : half + i - 2;
      order[half + i - 1] = 2 * i - 1;
    }
    return order;
  },
} satisfies Record<string, (count: number, random: Random) => Int32Array>;

export type OrderName = keyof typeof ORDERS;

export function ranks(count: number): Int32Array {
  const order = new Int32Array(count);
  for (let place = 0; place < count; place++) order[place] = place;
  return order;
}

function swap(order: Int32Array, one: number, other: number): void {
  [order[one], order[other]] = [order[other], order[one]];
}
