import P from 'parsimmon';
import type { Origin } from '../format.ts';
import { DescriptionError } from './error.ts';
import { expression, name, parseWith, quoted, refuseLongLine, sign, token } from './expression-grammar.ts';
import { plainNotation } from './notation.ts';
import {
  type Chain,
  type ConstraintSyntax,
  type Expression,
  type Membership,
  type Operand,
  type Relation,
  subexpressions,
} from './syntax.ts';

const ADVICE = 'A constraint looks like "1 <= n <= 10^5", "s in [a-z]" or "distinct(a)".';

const restOfText: P.Parser<string> = P((text, offset) => P.makeSuccess(offset, text.slice(offset)));
const operand: P.Parser<Operand> = P.seqMap(restOfText, expression, restOfText, (before, parsed, after) => ({
  expression: parsed,
  text: before.slice(0, before.length - after.length).trim(),
}));
const operands = operand.sepBy1(sign(','));
const relation = token(/<=|>=|!=|[<>=]/, 'a comparison') as P.Parser<Relation>;

const chain = P.seqMap(
  operands,
  P.seq(relation, operands).many(),
  (first, links): Chain => ({
    kind: 'chain',
    groups: [first, ...links.map(([, group]) => group)],
    relations: links.map(([link]) => link),
  }),
);

const keywordIn = token(/in\b/, '"in"');

/** `x in [1, n]`. */
const interval = P.seqMap(
  operands.skip(keywordIn).skip(sign('[')),
  operand.skip(sign(',')),
  operand,
  token(/[\])]/, '"]"'),
  (inside, low, high, closer): Chain => ({
    kind: 'chain',
    groups: [[low], inside, [high]],
    relations: ['<=', closer === ']' ? '<=' : '<'],
  }),
);

const membership = P.seqMap(
  name.sepBy1(sign(',')).skip(keywordIn),
  P.alt<Membership['set']>(
    token(/\[.+\]/, 'an alphabet').map((text) => ({ alphabet: text.slice(1, -1) })),
    P.alt(quoted, token(/[^\s,{}]+/, 'a word'))
      .sepBy1(sign(','))
      .wrap(sign('{'), sign('}'))
      .map((members) => ({ members })),
  ),
  (names, set): Membership => ({ kind: 'membership', names, set }),
);

const constraints = P.alt<Chain | Membership>(interval, membership, chain).sepBy1(
  token(/and\b|&&|;/, '"and"'),
);

/** One entry of `constraints` may hold several. */
export function parseConstraint(origin: Origin): ConstraintSyntax[] {
  refuseLongLine(origin.text, origin);
  return parseWith(constraints, plainNotation(origin.text), origin, ADVICE).flatMap(
    (parsed): ConstraintSyntax[] => {
      if (parsed.kind === 'membership') return [parsed];
      if (parsed.relations.length > 0) return separateChains(parsed);
      return parsed.groups[0].map(({ expression: lone }) => {
        if (lone.kind === 'call') return lone;
        throw new DescriptionError(origin, `"${origin.text}" compares nothing. ${ADVICE}`);
      });
    },
  );
}

/** A comma joins names in `1 <= a, b <= 9`, but two chains in `1 <= a <= 9, 1 <= b <= 5`. */
function separateChains({ groups, relations }: Chain): Chain[] {
  const at = groups.findIndex(
    (group, index) => index > 0 && index < relations.length && group.length > 1 && !isList(index),
  );
  if (at < 0) return [{ kind: 'chain', groups, relations }];
  const [end, ...start] = groups[at];
  return [
    { kind: 'chain', groups: [...groups.slice(0, at), [end]], relations: relations.slice(0, at) },
    ...separateChains({
      kind: 'chain',
      groups: [start, ...groups.slice(at + 1)],
      relations: relations.slice(at),
    }),
  ];

  function isList(index: number): boolean {
    const earlier = groups.slice(0, index).flatMap((group) => group.map(({ text }) => text));
    const goesOneWay = relations[index - 1][0] === relations[index][0];
    const opensChain = index === 1 && groups[0].every(({ expression: first }) => isConstant(first));
    return (
      goesOneWay &&
      groups[index].every(
        ({ expression: member, text }) =>
          !earlier.includes(text) && !isConstant(member) && (opensChain || member.kind !== 'binary'),
      )
    );
  }
}

function isConstant(written: Expression): boolean {
  return subexpressions(written).every((part) => part.kind !== 'name');
}
