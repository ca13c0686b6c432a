import type { Numeric, Operator } from '../arithmetic.ts';

/** As written: its names are not looked up yet. */
export type Expression =
  | { readonly kind: 'number'; readonly value: Numeric }
  | { readonly kind: 'quoted'; readonly text: string }
  | Name
  | Call
  | {
      readonly kind: 'binary';
      readonly operator: Operator;
      readonly left: Expression;
      readonly right: Expression;
    };

export interface Name {
  readonly kind: 'name';
  readonly name: string;
  readonly subscripts: readonly Expression[];
}

/** `|x|` is a call of `abs`. */
export interface Call {
  readonly kind: 'call';
  readonly name: string;
  readonly args: readonly Expression[];
}

export type Relation = '<' | '<=' | '=' | '!=' | '>=' | '>';

/** An expression with the text that it was read from. */
export interface Operand {
  readonly expression: Expression;
  readonly text: string;
}

/** `1 <= a, b <= n` has three groups of operands, with a relation between each two. */
export interface Chain {
  readonly kind: 'chain';
  readonly groups: readonly (readonly Operand[])[];
  readonly relations: readonly Relation[];
}

/** `s in [a-z]`, `x in {0, 1}`. */
export interface Membership {
  readonly kind: 'membership';
  readonly names: readonly Name[];
  readonly set: { readonly alphabet: string } | { readonly members: readonly string[] };
}

export type ConstraintSyntax = Chain | Membership | Call;

export type Item =
  | { readonly kind: 'field'; readonly name: string }
  | { readonly kind: 'literal'; readonly text: string }
  /** `a[last]`, `a[first..last]`, or `a[]` with neither. */
  | { readonly kind: 'array'; readonly name: string; readonly first?: number; readonly last?: Expression };

export type Heading =
  | { readonly kind: 'repeat'; readonly count: Expression }
  | { readonly kind: 'until'; readonly countName?: string; readonly until: readonly string[] }
  | { readonly kind: 'one-of' };

/** A line of the format. A heading may have values after its colon, in place of indented lines. */
export interface LineSyntax {
  readonly heading?: Heading;
  readonly items: readonly Item[];
}

export function subexpressions(expression: Expression): Expression[] {
  if (expression.kind === 'call') return [expression, ...expression.args.flatMap(subexpressions)];
  if (expression.kind !== 'binary') return [expression];
  return [expression, ...subexpressions(expression.left), ...subexpressions(expression.right)];
}
