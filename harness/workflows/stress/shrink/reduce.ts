import type { FailingInput } from '../trial.ts';
import type { Allowance, Prober } from './prober.ts';

/** One place in a text, and the smaller texts that changing it gives. They are made only when asked for. */
export type Spot = () => Iterable<string>;

/** One kind of change, at each place where it can be made. */
export type Pass = (text: string) => Iterable<Spot>;

/** Keeps every change that still fails, in rounds, until a whole round keeps none. */
export async function reduce(
  prober: Prober,
  start: FailingInput,
  passesFor: (text: string) => Iterable<Pass>,
  allowance: Allowance,
): Promise<FailingInput> {
  let best = start;
  for (let before: FailingInput | undefined; before !== best; ) {
    before = best;
    for (const pass of passesFor(textOf(best))) {
      // After a success the pass goes on from the same spot. Starting over would take quadratic time.
      for (let from = 0; ; ) {
        const items = candidatesOf(pass(textOf(best)), from);
        const found = await prober.firstFailing({ items, textOf: ({ text }) => text, allowance });
        if (!found) break;
        best = found.failure;
        from = found.item.place;
      }
    }
  }
  return best;
}

export function textOf({ input }: FailingInput): string {
  return input.toString('latin1');
}

/** The powers of two below `count`, largest first. */
export function chunkLengths(count: number): number[] {
  const lengths: number[] = [];
  for (let length = 1; length < count; length *= 2) lengths.unshift(length);
  return lengths;
}

function* candidatesOf(spots: Iterable<Spot>, from: number): Generator<{ place: number; text: string }> {
  let place = 0;
  for (const spot of spots) {
    if (place >= from) for (const text of spot()) yield { place, text };
    place++;
  }
}
