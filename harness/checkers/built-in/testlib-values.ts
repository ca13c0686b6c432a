import type { TokenMatcher } from './differences.ts';
import { parseDecimal } from './numbers.ts';

/** What a testlib checker reads its tokens as. */
export interface TokenType {
  /** Completes "… is not". */
  readonly noun: string;
  readonly isValid: (text: string) => boolean;
  /** Absent where a value can be written in only one way. */
  readonly matches?: TokenMatcher;
}

const INTEGER = /^(?:0|-?[1-9]\d*)$/;
/** testlib adds this to every tolerance. */
const SLACK = 1e-15;

export const BIG_INTEGER: TokenType = { noun: 'an integer', isValid: (text) => INTEGER.test(text) };

export const YES_OR_NO: TokenType = {
  noun: 'YES or NO',
  isValid: (text) => /^(?:yes|no)$/i.test(text),
  matches: (received, expected) => received.toLowerCase() === expected.toLowerCase(),
};

export function integerOf(bits: number): TokenType {
  return {
    noun: `a ${bits}-bit integer`,
    isValid: (text) =>
      text.length <= 20 && INTEGER.test(text) && BigInt.asIntN(bits, BigInt(text)) === BigInt(text),
  };
}

export function realWithin(tolerance: number, error: 'absolute' | 'absolute or relative'): TokenType {
  return {
    noun: 'a number',
    isValid: (text) => !Number.isNaN(parseDecimal(text)),
    matches: (received, expected) => {
      const value = parseDecimal(expected);
      const scale = error === 'absolute' ? 1 : Math.max(1, Math.abs(value));
      return Math.abs(parseDecimal(received) - value) <= (tolerance + SLACK) * scale;
    },
  };
}
