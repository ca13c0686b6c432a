import { type Layout, loopCountOf, slotsOf, subcaseLoopOf } from '../layout.ts';
import { type Sightings, WHOLE_NUMBER } from '../reading.ts';

/** Values that number something of which there are `size`, from `base`. */
export interface IndexRange {
  readonly size: string;
  readonly base: 0 | 1;
}

/** The first earlier value that these slots of one line all stay within, as vertices and positions do. */
export function indexRangeOf(
  names: readonly string[],
  layout: Layout,
  sightings: Sightings,
): IndexRange | undefined {
  const own = names.flatMap((name) => sightings.get(name) ?? []);
  if (own.length === 0 || !own.every(({ tokens }) => tokens.every((token) => WHOLE_NUMBER.test(token))))
    return undefined;
  const slots = slotsOf(layout);
  const place = slots.findIndex((slot) => slot.name === names[0]);
  const { line, length } = slots[place];
  const subcaseCount = loopCountOf(subcaseLoopOf(layout))?.names[0];
  const sizes = slots
    .slice(0, place)
    .filter((slot) => !slot.length && slot.line !== line && slot.name !== subcaseCount)
    .filter((slot) => length || slot.line.loops.length < line.loops.length);
  for (const { name: size } of sizes) {
    const base = ([1, 0] as const).find((first) =>
      own.every(({ tokens, numbers }) =>
        tokens.map(Number).every((value) => value >= first && value < numbers[size] + first),
      ),
    );
    if (base !== undefined) return { size, base };
  }
  return undefined;
}
