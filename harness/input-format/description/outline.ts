import P from 'parsimmon';
import { didYouMean } from '../../model/suggest.ts';
import type { Origin } from '../format.ts';
import { DescriptionError } from './error.ts';
import { expression, identifier, parseWith, quoted, sign, token } from './expression-grammar.ts';
import type { Heading, Item, LineSyntax } from './syntax.ts';

/** A line of the format, with the lines that are indented under it. */
export interface OutlineLine extends LineSyntax {
  readonly origin: Origin;
  readonly children: readonly OutlineLine[];
}

const MAX_DEPTH = 12;

const bareLiteral = token(/-?\d+(?:\.\d+)?(?=[\s:]|$)|[-+*/?!<>=@&|^~%]+(?=[\s:]|$)/, 'a literal');

const indexRange = P.seq(
  token(/\d{1,9}(?=\s*\.\.)/, 'a number')
    .skip(sign('..'))
    .atMost(1),
  expression,
);

const item = P.alt<Item>(
  P.seqMap(
    identifier,
    indexRange.atMost(1).wrap(sign('['), sign(']')).fallback(undefined),
    (name, brackets): Item => {
      if (!brackets) return { kind: 'field', name };
      const [[first], last] = brackets.at(0) ?? [[], undefined];
      return { kind: 'array', name, first: first === undefined ? undefined : Number(first), last };
    },
  ),
  P.alt(quoted, bareLiteral).map((text) => ({ kind: 'literal', text })),
);

const until = token(/until\b/, '"until"').then(
  P.alt(
    token(/(?:the\s+)?end\b|eof\b/i, '"end"').result([]),
    P.alt(quoted, token(/[^\s:]+/, 'a sentinel')).atLeast(1),
  ),
);

const heading = P.alt<Heading>(
  token(/one\s+of/i, '"one of"').result({ kind: 'one-of' }),
  token(/repeat\b/i, '"repeat"').then(
    P.alt<Heading>(
      P.seqMap(identifier.atMost(1), until, ([countName], values) => ({
        kind: 'until',
        countName,
        until: values,
      })),
      expression.skip(token(/(?:times\b)?/, '')).map((count) => ({ kind: 'repeat', count })),
    ),
  ),
).skip(sign(':'));

const headingLine = P.seqMap(
  heading,
  item.many(),
  (parsed, items): LineSyntax => ({ heading: parsed, items }),
);
const valuesLine = item.atLeast(1).map((items): LineSyntax => ({ items }));

export function parseOutline(format: string): OutlineLine[] {
  const top: OutlineLine[] = [];
  const open: { indent: number; lines: OutlineLine[] }[] = [];
  for (const [index, written] of format.split(/\r?\n/).entries()) {
    const text = written.replace(/("[^"]*"|'[^']*')|(?<!\S)#.*/g, '$1').trim();
    if (text === '') continue;
    const origin: Origin = { part: 'format', index, text };
    const indent = written.length - written.trimStart().length;
    const innermost = open.at(-1);
    if (!innermost) open.push({ indent, lines: top });
    else if (indent > innermost.indent)
      open.push({ indent, lines: innermost.lines.at(-1)?.children as OutlineLine[] });
    const depth = open.findIndex((level) => level.indent === indent);
    if (depth < 0)
      throw new DescriptionError(origin, `"${text}" lines up with no line above it. Mend its indent.`);
    if (depth > MAX_DEPTH) throw new DescriptionError(origin, `lines may nest at most ${MAX_DEPTH} deep.`);
    open.length = depth + 1;
    open[depth].lines.push({ ...parseLine(origin), origin, children: [] });
  }
  return top;
}

function parseLine(origin: Origin): LineSyntax {
  const { text } = origin;
  if (/^(repeat|one\s+of)\b/i.test(text)) {
    const advice = text.includes(':')
      ? 'It should look like "repeat n - 1:", "repeat until 0 0:", "repeat until end:" or "one of:".'
      : `Did you mean "${text}:"?`;
    return parseWith(headingLine, text, origin, advice);
  }
  return parseWith(valuesLine, text, origin, adviceOnValues(text));
}

function adviceOnValues(text: string): string {
  if (text.endsWith(':')) {
    const suggestion = didYouMean(text.split(/[\s:]/)[0], ['repeat', 'one of']).trim();
    return suggestion || 'Only "repeat" and "one of" end in a colon, as in "repeat n:".';
  }
  if (/\]\s*\[/.test(text)) return 'For a matrix, write "repeat n:" and indent "a[m]" under it.';
  if (/\.\.\.|…|dots/.test(text)) return 'For n values on a line, write "a[n]".';
  return 'A line lists names with spaces between them, as in "n m" or "k a[k]".';
}
