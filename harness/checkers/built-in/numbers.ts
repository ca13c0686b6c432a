import type { TokenDifference, TokenMatcher } from './differences.ts';

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;

/** NaN, which is near nothing, unless the text is a finite decimal number. */
export function parseDecimal(text: string): number {
  const value = DECIMAL.test(text) ? Number(text) : Number.NaN;
  return Number.isFinite(value) ? value : Number.NaN;
}

/**
 * Absolutely or relatively. The bound itself passes, although 0.500001 - 0.5 > 1e-6 in binary. With
 * `exactIntegers`, a token that the answer writes as an integer gets no tolerance.
 */
export function numbersWithin(tolerance: number, exactIntegers = false): TokenMatcher {
  const bound = tolerance + Math.min(tolerance, 2 * Number.EPSILON);
  return (received, expected) => {
    if (exactIntegers && isInteger(expected)) return false;
    const value = parseDecimal(expected);
    return Math.abs(parseDecimal(received) - value) <= bound * Math.max(1, Math.abs(value));
  };
}

export function isInteger(text: string): boolean {
  return /^[+-]?\d+$/.test(text);
}

/** By how much two numbers miss each other; nothing when either is not a number. */
export function describeDistance({ received, expected }: TokenDifference): string | undefined {
  const distance = Math.abs(parseDecimal(received) - parseDecimal(expected));
  if (Number.isNaN(distance)) return undefined;
  return `differs by ${Number(distance.toPrecision(3))}, more than the tolerance`;
}
