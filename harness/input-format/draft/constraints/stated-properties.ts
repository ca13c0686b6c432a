import { type PlacedSlot, slotsOf, subcaseLoopOf } from '../layout.ts';
import { tokensOf } from '../reading.ts';
import type { StatementLine } from '../statement/sections.ts';
import { type Evidence, slotsNamedIn } from './evidence.ts';
import type { Offer, Sieve } from './sieve.ts';

const OF_LISTS: readonly (readonly [string, RegExp])[] = [
  ['permutation', /\bpermutation\b|排列|順列/i],
  ['distinct', /\b(distinct|unique|(all|pairwise|are) different)\b|[互各]不相[同等]|两两不同|互不重复/i],
  ['increasing', /(?<!non-?)\bincreasing\b|严格(单调)?(递增|上升)/i],
  ['sorted', /\b(non-?decreasing|ascending|sorted)\b|不降|不减|非降|升序|从小到大/i],
  ['decreasing', /(?<!non-?)\bdecreasing\b|严格(单调)?(递减|下降)/i],
  ['nonincreasing', /\b(non-?increasing|descending)\b|不增|不升|降序|从大到小/i],
];
const OF_NUMBERS: readonly (readonly [string, string])[] = [
  ['prime', 'prime|质数|素数'],
  ['even', 'even|偶数'],
  ['odd', 'odd|奇数'],
];
const ONE_OF = /((?:\w+, ?)*\w+) (?:∈ \{|is (?:either )?(?=\S+ or \S+$))([^{}…]+)/g;
const DENIED = /not necessarily|not guaranteed|\bmay\b|不一定|不保证|可能/i;
/** In the story, these words may as well be about the answer. */
const ABOUT_THE_INPUT = /\bgiven?\b|guaranteed|给定|给出|保证/i;

/** Offers what the sentence says in words of a list or a number, such as "distinct" or "p is prime". */
export function offerStatedProperties(
  { topic, text }: StatementLine,
  evidence: Evidence,
  sieve: Sieve,
): Offer[] {
  if (DENIED.test(text) || (topic === 'body' && !ABOUT_THE_INPUT.test(text))) return [];
  const { layout, statedNames, sightings } = evidence;
  const isList = ({ length, line }: PlacedSlot): boolean =>
    !!length || line.loops.some((loop) => loop !== subcaseLoopOf(layout));
  const lists = slotsOf(layout).filter((slot) => isList(slot) && slot.line.literal === undefined);
  const names = slotsNamedIn(text, evidence);
  const named = lists.filter(({ name }) => names.includes(name));
  const subjects = named.length > 0 ? named : lists.filter(({ line }) => line.slots.length === 1).slice(0, 1);
  const offers = OF_LISTS.filter(([, words]) => words.test(text)).flatMap(([property]) => {
    const isPair =
      property === 'distinct' &&
      subjects.length === 2 &&
      subjects.every(({ length, line }) => !length && line === subjects[0].line);
    const strength = topic === 'body' && property !== 'permutation' ? 'usual' : 'firm';
    if (isPair) return [sieve.offer('usual', `distinct(${subjects.map(({ name }) => name).join(', ')})`)];
    return subjects.map(({ name }) => {
      const isFromZero = property === 'permutation' && tokensOf(sightings, name).includes('0');
      return sieve.offer(strength, ...(isFromZero ? [`0 <= ${name}`] : []), `${property}(${name})`);
    });
  });
  for (const [property, words] of OF_NUMBERS) {
    for (const name of names) {
      const symbol = `(?<![a-zA-Z])${statedNames.get(name)}(?:_\\w)?(?![a-zA-Z])`;
      const said = new RegExp(
        `${symbol} ?(?:is|are|是|为)(?: an?| always|一个)? ?(?:${words})|(?:${words})(?: number| integer)? ?${symbol}`,
      );
      if (said.test(text)) offers.push(sieve.offer('firm', `${property}(${name})`));
    }
  }
  for (const [, listed, values] of text.matchAll(ONE_OF)) {
    const own = slotsNamedIn(listed, evidence);
    offers.push(
      ...own.map((name) =>
        sieve.offer(
          'firm',
          `${name} in {${values
            .replaceAll('`', '')
            .trim()
            .replace(/,? or | ?或 ?/, ', ')}}`,
        ),
      ),
    );
  }
  return offers;
}
