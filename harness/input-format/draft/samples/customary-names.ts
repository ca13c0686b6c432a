import { plainNameOf } from '../counts.ts';
import { countersOf, type Layout, loopCountOf, type PlacedSlot, slotsOf, subcaseLoopOf } from '../layout.ts';
import { type Sightings, tokensOf } from '../reading.ts';
import { NUMBER } from './implausibility.ts';
import { indexRangeOf } from './indices.ts';

/** The names that a setter would give each slot, best first. */
export function customaryNames(layout: Layout, sightings: Sightings): Map<string, string[]> {
  const slots = slotsOf(layout);
  const counters = countersOf(layout);
  const subcases = subcaseLoopOf(layout);
  function lettersFor(slot: PlacedSlot): string {
    const { name, length, line } = slot;
    if (loopCountOf(subcases)?.names.includes(name)) return 't';
    if (slots.some((other) => other.line.literal !== undefined && counts(name, other))) return 'qmt';
    const isDigitString = sightings
      .get(name)
      ?.every(
        ({ tokens: [token], numbers }) => token?.length >= 3 && Object.values(numbers).includes(token.length),
      );
    if (
      !tokensOf(sightings, name).every((token) => NUMBER.test(token)) ||
      (isDigitString && line.slots.length === 1 && !length)
    )
      return 'stw';
    if (length) return 'abcd';
    if (line.loops.every((loop) => loop === subcases))
      return counters.has(name) || counters.size > 0 ? 'nmkqx' : line.slots.length === 1 ? 'nmk' : 'abcdef';
    if (counters.has(name)) return 'kmc';
    const own = slots.filter((other) => other.line === line);
    if (own.length === 1 && line.literal === undefined) return 'abx';
    return own.length >= 2 && indexRangeOf([own[0].name, own[1].name], layout, sightings)
      ? 'uvwxyz'
      : 'xyzwabcd';
  }
  return new Map(slots.map((slot) => [slot.name, [...lettersFor(slot)]]));
}

/** The first of the wanted names that is free, or else the first with a number after it. */
export function freeName(wanted: readonly string[], taken: readonly string[]): string {
  const isFree = (name: string): boolean =>
    !taken.some((other) => other.toLowerCase() === name.toLowerCase());
  let name = wanted.find(isFree);
  for (let number = 2; name === undefined; number++) name = [`${wanted[0]}${number}`].find(isFree);
  return name;
}

function counts(name: string, { line }: PlacedSlot): boolean {
  const count = loopCountOf(line.loops.at(-1));
  return count !== undefined && plainNameOf(count) === name;
}
