import type { Random } from '../../kit/random.ts';
import type { TextType } from '../format.ts';
import { below } from './numbers.ts';

/** Gives the letter for each place of one string, as its position in the alphabet. */
type Speller = (length: number) => (place: number) => number;

/** Each is set up once for a list, so that the strings of the list resemble each other. */
export const LETTER_PATTERNS = {
  random: (random, letters) => () => () => below(random, letters),
  binary: (random, letters) => () => () => below(random, Math.min(2, letters)),
  first: () => () => () => 0,
  last: (_, letters) => () => () => letters - 1,
  /** As in a grid with few walls, or few free cells. */
  sparse(random, letters) {
    const usual = below(random, Math.min(2, letters));
    return () => () => (below(random, 8) === 0 ? below(random, letters) : usual);
  },
  sorted: (_, letters) => (length) => (place) => Math.floor((place * letters) / length),
  reversed: (_, letters) => (length) => (place) => letters - 1 - Math.floor((place * letters) / length),
  periodic(random, letters) {
    const period = [
      0,
      ...Array.from({ length: random.int(0, 3) }, () => below(random, letters)),
      1 % letters,
    ];
    return () => (place) => period[place % period.length];
  },
  /** aaa…ab, on which a naive search compares nearly the whole pattern at every place. */
  aaab: (_, letters) => (length) => (place) => (place === length - 1 ? 1 % letters : 0),
  baaa: (_, letters) => () => (place) => (place === 0 ? 1 % letters : 0),
  /** abaababa…, which has as many repeats and borders as a string can. */
  fibonacci: (_, letters) => () => (place) =>
    (2 + Math.floor((place + 1) * GOLDEN_RATIO) - Math.floor((place + 2) * GOLDEN_RATIO)) % letters,
  /** abbabaab…, whose halves collide in any polynomial hash modulo 2^64. */
  'thue-morse': (_, letters) => () => (place) => parityOf(place) % letters,
  palindrome: (random, letters) => (length) => {
    const half = Array.from({ length: Math.ceil(length / 2) }, () => below(random, letters));
    return (place) => half[Math.min(place, length - 1 - place)];
  },
} satisfies Record<string, (random: Random, letters: number) => Speller>;

export type LetterPattern = keyof typeof LETTER_PATTERNS;

const GOLDEN_RATIO = 1.618033988749895;
const LOWER_CASE = [...'abcdefghijklmnopqrstuvwxyz'];
/** Joining a long string letter by letter would keep a node in memory for each. */
const CHUNK_LENGTH = 4096;

export function alphabetOf({ alphabet, hasSpaces }: TextType): readonly string[] {
  return alphabet ?? (hasSpaces ? [...LOWER_CASE, ' '] : LOWER_CASE);
}

export function stringSource(
  type: TextType,
  pattern: LetterPattern,
  random: Random,
): (length: number) => string {
  const codes = alphabetOf(type).map((letter) => letter.codePointAt(0) as number);
  const speller: Speller = LETTER_PATTERNS[pattern](random, codes.length);
  const visible = alphabetOf(type).find((letter) => letter !== ' ') ?? ' ';
  return (length) => {
    const letterAt = speller(length);
    let text = '';
    for (let start = 0; start < length; start += CHUNK_LENGTH) {
      const chunk: number[] = [];
      for (let place = start; place < Math.min(length, start + CHUNK_LENGTH); place++)
        chunk.push(codes[letterAt(place)]);
      text += String.fromCodePoint(...chunk);
    }
    return type.hasSpaces ? text.replace(/^ | $/g, () => visible) : text;
  };
}

function parityOf(bits: number): number {
  let parity = 0;
  for (let rest = bits; rest > 0; rest &= rest - 1) parity ^= 1;
  return parity;
}
