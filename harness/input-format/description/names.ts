import { didYouMean } from '../../model/suggest.ts';
import type { Origin } from '../format.ts';
import { DescriptionError } from './error.ts';
import type { Expression, Name } from './syntax.ts';

const INDEX_LETTERS = /^[ijk]{1,2}$/;

/**
 * The name of the format that a written one stands for, and its subscripts. Statements write `N` for `n`, `x_1` for
 * `x1`, and `a_i` or `ai` for an element of `a`.
 */
export function findName({ name, subscripts }: Name, known: readonly string[]): Name | undefined {
  const [only] = subscripts;
  const suffix = only?.kind === 'number' ? `${only.value}` : only?.kind === 'name' ? only.name : undefined;
  const joined = subscripts.length === 1 && suffix ? sameName(`${name}_${suffix}`, known) : undefined;
  if (joined) return { kind: 'name', name: joined, subscripts: [] };
  const whole = sameName(name, known);
  if (whole) return { kind: 'name', name: whole, subscripts };
  const [, stem, tail] = /^(.+)_(.+)$/.exec(name) ?? /^(.+?)(ij|i|j)$/.exec(name) ?? [];
  if (!stem) return undefined;
  const subscript: Expression = /^\d{1,9}$/.test(tail)
    ? { kind: 'number', value: Number(tail) }
    : { kind: 'name', name: tail, subscripts: [] };
  return findName({ kind: 'name', name: stem, subscripts: [subscript, ...subscripts] }, known);
}

export function requireName(written: Name, known: readonly string[], origin: Origin): Name {
  const found = findName(written, known);
  if (found) return found;
  const where = origin.part === 'format' ? 'is not read before this line' : 'is not in the format';
  const advice = didYouMean(written.name, known) || (known.length > 0 ? ` It has ${known.join(', ')}.` : '');
  throw new DescriptionError(origin, `"${written.name}" ${where}.${advice}`);
}

function sameName(written: string, known: readonly string[]): string | undefined {
  if (known.includes(written)) return written;
  const loose = (name: string): string => name.toLowerCase().replace(/_(?=\d+$)/, '');
  const alike = known.filter((name) => loose(name) === loose(written));
  return alike.length === 1 ? alike[0] : undefined;
}

/** Whether the subscripts only say "each element", as those of `a_i` and `a_{i,j}` do. */
export function meansEachElement({ subscripts }: Name, known: readonly string[]): boolean {
  return subscripts.every(
    (subscript) =>
      subscript.kind === 'name' &&
      (/^[ij]{1,2}$/.test(subscript.name) || !findName(subscript, known)) &&
      (INDEX_LETTERS.test(subscript.name) || /^\p{L}(_.*)?$/u.test(subscript.name)),
  );
}
