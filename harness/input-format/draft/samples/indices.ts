import { type Layout, slotsOf } from '../layout.ts';
import { type Sightings, WHOLE_NUMBER } from '../reading.ts';

/** Values that number something of which there are `size`, from `base`. */
export interface IndexRange {
  readonly size: string;
  readonly base: 0 | 1;
}

/** The first earlier value that the slot's values stay within, as vertices and positions do. */
export function indexRangeOf(name: string, layout: Layout, sightings: Sightings): IndexRange | undefined {
  const own = sightings.get(name) ?? [];
  const slots = slotsOf(layout);
  const place = slots.findIndex((slot) => slot.name === name);
  if (own.length === 0 || !own.every(({ tokens }) => tokens.every((token) => WHOLE_NUMBER.test(token))))
    return undefined;
  const { line, length } = slots[place];
  const sizes = slots
    .slice(0, place)
    .filter(
      (slot) => !slot.length && slot.line !== line && (length || slot.line.loops.length < line.loops.length),
    );
  for (const { name: size } of sizes) {
    const base = ([1, 0] as const).find((first) =>
      own.every(({ tokens, numbers }) =>
        tokens.every((token) => Number(token) >= first && Number(token) < numbers[size] + first),
      ),
    );
    if (base !== undefined) return { size, base };
  }
  return undefined;
}
