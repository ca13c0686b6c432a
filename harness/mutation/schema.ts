// A mutant schema is one C++ program that holds many mutants, and becomes one of them when it starts. It saves a
// compilation for each. The statement `s += a;` becomes
//
//   if (judge_mutant == 1) { s -= a; } else if (judge_mutant == 2) { ; } else s += a;
//
// Only whole statements, conditions and initialisers are switched. Their ends are certain, whereas brackets round a
// part of an expression would change its meaning wherever the grammar, which knows no types, reads it wrongly.
import type { SyntaxNode } from '@lezer/common';
import { CPP } from './cpp.ts';
import { applied, type Mutation, sourceOf } from './mutation.ts';

/** The environment variable that holds the number of the mutant to be. With 0, the program is the original. */
export const MUTANT_VARIABLE = 'JUDGE_MUTANT';

export interface NumberedMutation extends Mutation {
  /** From 1. */
  readonly number: number;
}

/** A stretch of the source that is chosen at run time. */
interface Switch {
  readonly form: 'statement' | 'condition' | 'effect' | 'value';
  readonly from: number;
  readonly to: number;
  readonly mutations: NumberedMutation[];
}

const PREAMBLE = `#ifndef JUDGE_MUTANT_DECLARED
#define JUDGE_MUTANT_DECLARED
#include <stdlib.h>
static const int judge_mutant = atoi(getenv("${MUTANT_VARIABLE}"));
#endif
`;
const STATEMENTS = new Set(['ExpressionStatement', 'ReturnStatement', 'BreakStatement', 'ContinueStatement']);
const CASTS = { condition: '(bool)', effect: '(void)', value: '' };

/** The schema of a source, and the numbers of the mutants in it. The others need builds of their own. */
export function schemaOf(
  text: string,
  mutations: readonly NumberedMutation[],
): { text: string; numbers: number[] } {
  const root = CPP.parse(text);
  const switches = new Map<string, Switch>();
  for (const mutation of mutations) {
    const found = switchAround(root.resolveInner(mutation.from, 1), mutation, text);
    if (!found) continue;
    const key = `${found.from} ${found.to}`;
    switches.set(key, { ...found, mutations: [...(switches.get(key)?.mutations ?? []), mutation] });
  }
  const outerFirst = [...switches.values()].sort((a, b) => a.from - b.from || b.to - a.to);
  return {
    text: PREAMBLE + rendered(text, 0, text.length, [...outerFirst]),
    numbers: outerFirst.flatMap((one) => one.mutations.map(({ number }) => number)),
  };
}

/** The mutants that a compiler's errors point at. In a schema, each mutant's line has the number of the mutant. */
export function mutantsNamedIn(compilerMessage: string): number[] {
  const matches = compilerMessage.matchAll(/^judge-mutant:(\d+):(?:\d+:)? +(?:error|required from)/gm);
  return Array.from(matches, ([, number]) => Number(number));
}

function switchAround(
  start: SyntaxNode,
  mutation: Mutation,
  text: string,
): Omit<Switch, 'mutations'> | undefined {
  if (isInConstexpr(start)) return undefined;
  for (let node: SyntaxNode | null = start; node; node = node.parent) {
    const form = node.to >= mutation.to ? formOf(node, text) : undefined;
    if (form) return { form, from: node.from, to: node.to };
    if (node.name === 'CompoundStatement') return undefined;
  }
  return undefined;
}

/** A function or a variable that the compiler may have to evaluate cannot depend on the environment. */
function isInConstexpr(node: SyntaxNode | null): boolean {
  return node !== null && (node.getChild('constexpr') !== null || isInConstexpr(node.parent));
}

function formOf(node: SyntaxNode, text: string): Switch['form'] | undefined {
  const { name, parent } = node;
  if (!parent || node.lastChild?.type.isError) return undefined;
  if (STATEMENTS.has(name)) return 'statement';
  if (!node.type.is('Expression')) return undefined;
  const next = /^\s*(.)/.exec(text.slice(node.to, node.to + 100))?.[1];
  if (parent.name === 'ForStatement') return next === ';' && !isFirstClause(node) ? 'condition' : 'effect';
  const owner = parent.parent?.name;
  if (parent.name === 'ConditionClause' && next === ')' && owner !== 'SwitchStatement') return 'condition';
  if (parent.name === 'InitDeclarator' && node.to === parent.to && !mayBeConstant(parent, text))
    return 'value';
  return undefined;
}

function isFirstClause({ prevSibling }: SyntaxNode): boolean {
  return prevSibling?.name === '(';
}

/** A constant may be the size of an array. One whose value comes from a call or an array seldom is. */
function mayBeConstant(declarator: SyntaxNode, text: string): boolean {
  const specifiers = text.slice(declarator.parent?.from, declarator.from);
  return /\bconst\b/.test(specifiers) && !/\w[[(]/.test(sourceOf(declarator, text));
}

/** The text from `from` up to `to`, with its switches. It takes those that it renders off the front of `pending`. */
function rendered(text: string, from: number, to: number, pending: Switch[]): string {
  let result = '';
  let done = from;
  while (pending.length > 0 && pending[0].from < to) {
    const next = pending.shift() as Switch;
    result += text.slice(done, next.from) + choice(text, next, rendered(text, next.from, next.to, pending));
    done = next.to;
  }
  return result + text.slice(done, to);
}

function choice(text: string, { form, from, to, mutations }: Switch, original: string): string {
  const branches = mutations.map(({ number, ...mutation }) => {
    const inPlace = { ...mutation, from: mutation.from - from, to: mutation.to - from };
    const lines = applied(inPlace, text.slice(from, to)).split('\n');
    const marker = `\n#line ${number} "judge-mutant"\n`;
    const code = lines.join(marker);
    const test = `judge_mutant == ${number}`;
    return (
      marker +
      (form === 'statement' ? `if (${test}) { ${code} } else` : `${test} ? ${CASTS[form]}(${code}) :`)
    );
  });
  const head = `${branches.join('')}\n#line 1 "original"\n`;
  return form === 'statement' ? head + original : `(${head}${CASTS[form]}(${original}))`;
}
