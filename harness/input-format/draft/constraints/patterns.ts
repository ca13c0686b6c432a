import { slotsOf } from '../layout.ts';
import { tokensOf } from '../reading.ts';
import type { Evidence } from './evidence.ts';
import { indexPairs, offerProperty } from './graphs.ts';
import { isBounded } from './ranges.ts';
import type { Sieve } from './sieve.ts';

/** Fewer values are in order, or a permutation, by chance too often. */
const LEAST_TELLING = { permutation: 5, sorted: 8 };

/**
 * Guides the generator by what all the samples do, for values that the statement leaves unbounded: an input that
 * a solution need not handle would be blamed on it.
 */
export function offerUsualPatterns(evidence: Evidence, sieve: Sieve): void {
  const { layout, sightings, types } = evidence;
  const isFree = (name: string): boolean =>
    types.get(name) === 'whole' && !isBounded(name, 'above', sieve.firm);
  const hasArray = slotsOf(layout).some(({ length }) => length);
  for (const pair of indexPairs(evidence).filter(({ first }) => isFree(first))) {
    const ordered = `${pair.first} <= ${pair.second}`;
    const areRanges = hasArray || pair.line.literal !== undefined;
    if (areRanges && sieve.offer('usual', ordered) === 'kept') continue;
    if (pair.line.literal !== undefined || offerProperty('simple', pair, 'usual', sieve) !== 'kept')
      sieve.offer('usual', ordered);
  }
  for (const { name, length, line } of slotsOf(layout).filter((slot) => isFree(slot.name))) {
    const values = tokensOf(sightings, name).map(Number);
    const [first, second] = line.slots;
    if (
      line.slots.length === 2 &&
      name === first.name &&
      line.loops.length > 0 &&
      !length &&
      !second.length &&
      isFree(second.name)
    ) {
      const isPaired = indexPairs(evidence).some((pair) => pair.first === name);
      if (!isPaired && values.length >= LEAST_TELLING.sorted)
        sieve.offer('usual', `${name} <= ${second.name}`);
    }
    // 1 2 3 4 5 is what setters type when any values would do.
    const isCounting = sightings
      .get(name)
      ?.every(({ tokens }) => tokens.every((token, at) => Number(token) === Number(tokens[0]) + at));
    if (!length || isCounting) continue;
    if (values.length >= LEAST_TELLING.permutation && sieve.offer('usual', `permutation(${name})`) === 'kept')
      continue;
    if (values.length >= LEAST_TELLING.sorted) sieve.offer('usual', `sorted(${name})`);
  }
}
