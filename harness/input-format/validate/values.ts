import type { TextType, Value, Variable } from '../format.ts';
import { Rejection, shown } from './fault.ts';
import type { Scanner } from './scanner.ts';

const DECIMAL = /^-?(?:0|[1-9]\d*)(?:\.(\d+))?$/;

/** A function that reads one value of the variable's type. */
export function valueReader(variable: Variable, scanner: Scanner, mayBeEmpty: () => boolean): () => Value {
  const { name, type } = variable;
  if (type.kind === 'decimal') {
    const { places = Number.POSITIVE_INFINITY } = type;
    return () => {
      const [word, fraction = ''] =
        DECIMAL.exec(scanner.word(name)) ?? scanner.refuseWord(`a number for ${name}`);
      if (fraction.length > places) scanner.refuseWord(`at most ${places} digits after the point of ${name}`);
      return Number(word);
    };
  }
  const read =
    type.kind === 'text'
      ? textReader(name, type, scanner, mayBeEmpty)
      : () => scanner.integer(name) ?? scanner.refuseWord(`a whole number for ${name}`);
  if (!type.choices) return read;
  const choices = new Set<Value>(type.choices);
  return () => {
    const value = read();
    if (choices.has(value)) return value;
    const reason = `${name} is ${shown(value)}, which breaks ${name} in {${[...choices].join(', ')}}`;
    throw new Rejection(scanner.wordStart, 'constraint', reason);
  };
}

function textReader(name: string, type: TextType, scanner: Scanner, mayBeEmpty: () => boolean): () => string {
  const { alphabet } = type;
  const stranger = alphabet && strangerPattern(alphabet);
  return () => {
    if (scanner.isAtLineEnd() && mayBeEmpty()) return scanner.emptyWord();
    const text = type.hasSpaces ? scanner.restOfLine(name) : scanner.word(name);
    const found = stranger?.exec(text);
    if (!alphabet || !found) return text;
    const reason = `${name} holds ${shown(found[0])}, which breaks ${name} in [${asRanges(alphabet)}]`;
    throw new Rejection(scanner.wordStart + found.index, 'constraint', reason);
  };
}

const strangerPatterns = new WeakMap<readonly string[], RegExp>();

/** Matches a character that is not in the alphabet. */
function strangerPattern(alphabet: readonly string[]): RegExp {
  const escaped = (letter: string): string => `\\u{${letter.codePointAt(0)?.toString(16)}}`;
  const pattern = strangerPatterns.get(alphabet) ?? new RegExp(`[^${alphabet.map(escaped).join('')}]`, 'u');
  strangerPatterns.set(alphabet, pattern);
  return pattern;
}

/** `a-z` for the 26 letters. */
function asRanges(alphabet: readonly string[]): string {
  const follows = (at: number): boolean =>
    alphabet[at]?.codePointAt(0) === (alphabet[at - 1]?.codePointAt(0) ?? 0) + 1;
  return alphabet
    .map((letter, at) => (follows(at) && follows(at + 1) ? '\n' : letter))
    .join('')
    .replace(/\n+/g, '-');
}

/** In characters, not in UTF-16 units. */
export function lengthOfText(text: string): number {
  return /[\ud800-\udbff]/.test(text) ? [...text].length : text.length;
}
