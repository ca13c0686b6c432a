import { max, type Numeric, power, subtract } from './arithmetic.ts';
import { evaluator, tester } from './evaluate.ts';
import type { InputFormat, Rule } from './format.ts';
import { placesOf } from './plan/isolate.ts';
import { sidesOf, subterms, variablesIn } from './terms.ts';
import { validateInput } from './validate/validate.ts';

/** How near an input comes to one bound. */
export interface Approach {
  /** 0 if the bound is reached. */
  readonly gap: Numeric;
  /** The value, at that point, of the side that is not a constant. */
  readonly nearest: Numeric;
}

/** The stated inequalities between numbers, but for those that put neighbours in order. Several may share a label. */
export function boundsOf({ rules }: InputFormat): Rule[] {
  return rules.filter((rule) => {
    const terms = sidesOf(rule).flatMap(subterms);
    const isNumeric = [rule.left, rule.right].every(
      (side) =>
        side.kind === 'operation' ||
        (side.kind === 'constant' ? typeof side.value !== 'string' : side.variable.type.kind !== 'text'),
    );
    const looksBack = terms.some(
      (term) =>
        term.kind === 'element' &&
        variablesIn(...sidesOf(rule)).filter((one) => one === term.variable).length > 1,
    );
    return (
      rule.label !== undefined &&
      rule.relation[0] === '<' &&
      isNumeric &&
      !looksBack &&
      variablesIn(...terms).length > 0
    );
  });
}

/** By each bound's label. Empty if the input is not valid. */
export function approachesOf(format: InputFormat, input: string | Uint8Array): Map<string, Approach> {
  const bounds = new Set(boundsOf(format));
  const approaches = new Map<string, Approach>();
  const fault = validateInput(format, input, {
    watchRule(rule, scope) {
      if (!bounds.has(rule)) return undefined;
      const label = rule.label as string;
      const [left, right] = [rule.left, rule.right].map((side) => evaluator(side, scope));
      const conditions = rule.when.map((condition) => tester(condition, scope));
      const step =
        rule.relation === '<' ? power(10, -Math.max(...variablesIn(rule.left, rule.right).map(placesOf))) : 0;
      let best: Numeric = Number.POSITIVE_INFINITY;
      return () => {
        if (best <= 0) return;
        const gap = subtract(subtract(right(), left()), step);
        if (!(gap < best) || !conditions.every((holds) => holds())) return;
        best = gap;
        const nearest = rule.left.kind === 'constant' ? right() : left();
        if (!((approaches.get(label)?.gap ?? Number.NaN) <= gap))
          approaches.set(label, { gap: max(gap, 0), nearest });
      };
    },
  });
  return fault ? new Map() : approaches;
}

export function boundsReachedBy(format: InputFormat, input: string | Uint8Array): string[] {
  return [...approachesOf(format, input)].filter(([, { gap }]) => gap === 0).map(([label]) => label);
}
