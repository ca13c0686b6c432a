const TWO_32 = 2 ** 32;

/** A seeded random source (xoshiro128**). Only 32-bit integer steps are used, so every platform agrees. */
export class Random {
  readonly #state = new Uint32Array(4);

  constructor(seed: number) {
    // The murmur3 finaliser spreads neighbouring seeds over the whole state.
    let counter = (seed >>> 0) ^ Math.imul(Math.floor(seed / TWO_32), 0x7f4a7c15);
    for (let word = 0; word < 4; word++) {
      counter = (counter + 0x9e3779b9) | 0;
      let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
      mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
      this.#state[word] = mixed ^ (mixed >>> 16);
    }
  }

  /** A number from 0 up to, but not including, 1. */
  float(): number {
    return this.#bits53() / 2 ** 53;
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    const count = max - min + 1;
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(count) || count < 1) {
      const advice = count >= 2 ** 53 || min >= 2 ** 53 ? '. Past 2^53, use random.bigint' : '';
      throw new RangeError(
        `random.int needs whole numbers with min <= max, but got ${min} and ${max}${advice}`,
      );
    }
    const unbiasedEnd = 2 ** 53 - (2 ** 53 % count);
    for (;;) {
      const bits = this.#bits53();
      if (bits < unbiasedEnd) return min + (bits % count);
    }
  }

  ints(count: number, min: number, max: number): number[] {
    return Array.from({ length: count }, () => this.int(min, max));
  }

  /** `int` for numbers of any size. */
  bigint(min: bigint, max: bigint): bigint {
    if (min > max) throw new RangeError(`random.bigint needs min <= max, but got ${min} and ${max}`);
    const length = (max - min).toString(2).length;
    for (;;) {
      let bits = 0n;
      for (let drawn = 0; drawn < length; drawn += 32) bits = (bits << 32n) | BigInt(this.#next());
      const value = min + BigInt.asUintN(length, bits);
      if (value <= max) return value;
    }
  }

  chance(probability: number): boolean {
    return this.float() < probability;
  }

  pick<T>(items: ArrayLike<T>): T {
    if (items.length === 0) throw new RangeError('random.pick has nothing to pick from');
    return items[this.int(0, items.length - 1)];
  }

  /** The items in a new order; the argument stays as it was. */
  shuffle<T>(items: Iterable<T>): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }

  string(length: number, alphabet: string): string {
    const letters = [...alphabet];
    return Array.from({ length }, () => this.pick(letters)).join('');
  }

  #bits53(): number {
    return (this.#next() >>> 11) * TWO_32 + this.#next();
  }

  #next(): number {
    const state = this.#state;
    const result = Math.imul(rotate(Math.imul(state[1], 5), 7), 9) >>> 0;
    const shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate(state[3], 11);
    return result;
  }
}

function rotate(bits: number, by: number): number {
  return (bits << by) | (bits >>> (32 - by));
}
