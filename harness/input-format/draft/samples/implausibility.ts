import { countValue, isRestOfLine } from '../counts.ts';
import {
  countersOf,
  countsOf,
  type Layout,
  linesOf,
  loopCountOf,
  type PlacedSlot,
  slotsOf,
} from '../layout.ts';
import { type Sightings, tokensOf } from '../reading.ts';

export const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;

/** What is added to the cost of a layout that reads the samples, but not as a setter would have meant them. */
export function implausibility(layout: Layout, sightings: Sightings): number {
  const slots = slotsOf(layout);
  if (isTooLoose(slots, sightings)) return Number.POSITIVE_INFINITY;
  return slots.reduce(
    (sum, slot) => sum + mixedTypes(slot, sightings) + needlessArray(slot, sightings),
    idleFirstValue(layout, sightings) + unusualCounters(layout),
  );
}

/** Lines of any length would fit any text, unless there is one such line, of one type, whose number is known. */
function isTooLoose(slots: readonly PlacedSlot[], sightings: Sightings): boolean {
  const open = slots.filter(({ length }) => isRestOfLine(length));
  const isUncounted = ({ line }: PlacedSlot): boolean =>
    line.loops.some(({ end }) => !loopCountOf({ end })?.names.length);
  return open.length > 1 || open.some((slot) => isUncounted(slot) || mixedTypes(slot, sightings) > 0);
}

/** A column of both numbers and words is two columns. Strings of digits among other strings are not. */
function mixedTypes({ name }: PlacedSlot, sightings: Sightings): number {
  const tokens = tokensOf(sightings, name);
  const numbers = tokens.filter((token) => NUMBER.test(token));
  const words = tokens.filter((token) => !/\d/.test(token));
  return numbers.length > 0 && words.length > 0 ? 12 : 0;
}

/** Rows of two or three values are more often pairs and triples than a matrix, if no list has another width. */
function needlessArray({ name, length, line }: PlacedSlot, sightings: Sightings): number {
  const lengths = new Set(sightings.get(name)?.map(({ tokens }) => tokens.length));
  const isRow = line.loops.at(-1)?.body.length === 1;
  const rows = loopCountOf(line.loops.at(-1));
  const isSquare =
    rows && sightings.get(name)?.every(({ tokens, numbers }) => tokens.length === countValue(rows, numbers));
  if (!length || !isRow || lengths.size > 1 || Math.max(...lengths) > 3) return 0;
  const lists = new Set(sightings.get(name)?.map(({ pass }) => pass)).size;
  return lists > 1 || isSquare ? 3 * lists : 0;
}

/** A number alone on the first line nearly always counts something, if only the letters of a string. */
function idleFirstValue(layout: Layout, sightings: Sightings): number {
  const [first, ...rest] = linesOf(layout);
  if (rest.length === 0 || first.slots.length !== 1) return 0;
  const [{ name }] = first.slots;
  const isLength = rest.some(({ slots }) =>
    slots.some((slot) =>
      sightings
        .get(slot.name)
        ?.every(({ tokens, numbers }) => numbers[name] > 1 && tokens[0]?.length === numbers[name]),
    ),
  );
  return isLength || countersOf(layout).has(name) ? 0 : 3.5;
}

/**
 * Breaks ties between values that are equal in the samples, by custom: in `n m`, each counts one thing, in that
 * order, and a list of pairs or triples has `m` rows.
 */
function unusualCounters(layout: Layout): number {
  const slots = slotsOf(layout);
  const places = countsOf(layout).flatMap(({ names }) =>
    names.map((used) => slots.findIndex(({ name }) => name === used)),
  );
  const repeats = places.length - new Set(places).size;
  const descents = places.filter((place, index) => place < places[index - 1]).length;
  const { slots: lastSlots, loops } = slots[slots.length - 1].line;
  const isPairList = loops.length > 0 && lastSlots.length >= 2;
  // A grid's height comes before its width.
  const height = lastSlots.length === 1 ? loopCountOf(loops.at(-1))?.names[0] : undefined;
  const isSideways = slots.some(({ name, line }) => name === height && line.slots[0].name !== name);
  return (
    (isSideways ? 0.5 : 0) +
    0.3 * repeats +
    0.2 * descents +
    (isPairList ? -0.01 : 0.01) * (places.at(-1) ?? 0)
  );
}
