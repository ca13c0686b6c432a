import P from 'parsimmon';
import { multiply, type Numeric, normalized, type Operator, power } from '../arithmetic.ts';
import type { Origin } from '../format.ts';
import { DescriptionError } from './error.ts';
import type { Call, Expression, Name } from './syntax.ts';

export function token(pattern: RegExp, description: string): P.Parser<string> {
  return P.regexp(pattern).desc(description).skip(P.optWhitespace);
}

export function sign(text: string): P.Parser<string> {
  return P.string(text).desc(`"${text}"`).skip(P.optWhitespace);
}

export const identifier = token(/(?!(?:in|and|mod|until)\b)\p{L}[\p{L}\d]*(?:_[\p{L}\d]+)*'?/u, 'a name');
export const quoted = token(/"[^"]*"|'[^']*'/, 'quoted text').map((text) => text.slice(1, -1));

/** The parser never reads a bracket's contents twice, so its time is linear however deep they nest. */
export const expression: P.Parser<Expression> = P.lazy(() => leftToRight(product, P.seq(additive, product)));

const additive = token(/[-+]/, 'an operator');
const expressions = expression.sepBy1(sign(','));
const braced = expression.wrap(sign('{'), sign('}'));
const bracketed = P.alt(expression.wrap(sign('('), sign(')')), braced);

export const name: P.Parser<Name> = P.seqMap(
  identifier,
  P.alt(expressions.wrap(sign('_{'), sign('}')), expressions.wrap(sign('['), sign(']'))).many(),
  (text, subscripts) => ({ kind: 'name', name: text, subscripts: subscripts.flat() }),
);

/** One letter before a bracket is a factor, as in `n(n-1)`. */
const functionCall = P.seqMap(
  token(/\p{L}{2,}(?=\s*\()|(?:sqrt|min|max)(?=\s*\{)/u, 'a name'),
  expressions.wrap(token(/[({]/, '"("'), token(/[)}]/, '")"')),
  call,
);

const named: P.Parser<Expression> = P.alt(
  P.seqMap(token(/frac(?=\s*\{)/, 'a name').then(braced), braced, (above, below) =>
    binary('/', above, below),
  ),
  functionCall,
  P.notFollowedBy(P.regexp(/\p{L}{2,}\s*[({]/u)).then(
    P.lazy(() =>
      P.regexp(/sum\s+(?=[\p{L}|])/u)
        .desc('a name')
        .atMost(1)
        .chain(
          (sum): P.Parser<Expression> => (sum.length > 0 ? product.map((of) => call('sum', [of])) : name),
        ),
    ),
  ),
);

const atom: P.Parser<Expression> = P.alt(
  token(/\d+(?:\.\d+)?(?:[eE][-+]?\d+)?/, 'a number').map((text) => ({
    kind: 'number',
    value: numberOf(text),
  })),
  quoted.map((text) => ({ kind: 'quoted', text })),
  named,
  bracketed,
  expression.wrap(sign('|'), sign('|')).map((inner) => call('abs', [inner])),
);

const factor: P.Parser<Expression> = P.lazy(() =>
  P.alt(
    sign('-')
      .then(factor)
      .map((negated) => binary('-', { kind: 'number', value: 0 }, negated)),
    P.seqMap(atom, sign('^').then(factor).atMost(1), (base, [exponent]) =>
      exponent ? binary('^', base, exponent) : base,
    ),
  ),
);

const multiplicative = P.alt(
  token(/[*/%]|mod\b/, 'an operator').map((text) => (text === 'mod' ? '%' : text)),
  P.lookahead(/[\p{L}(]/u)
    .desc('an operator')
    .result('*'),
);
const product: P.Parser<Expression> = leftToRight(factor, P.seq(multiplicative, factor));

function leftToRight(
  first: P.Parser<Expression>,
  next: P.Parser<[string, Expression]>,
): P.Parser<Expression> {
  return P.seqMap(first, next.many(), (start, rest) =>
    rest.reduce((left, [operator, right]) => binary(operator as Operator, left, right), start),
  );
}

function binary(operator: Operator, left: Expression, right: Expression): Expression {
  return { kind: 'binary', operator, left, right };
}

function call(called: string, args: readonly Expression[]): Call {
  return { kind: 'call', name: called.toLowerCase(), args };
}

/** `1e18` and `2.5e18` are whole numbers, and exact. */
function numberOf(text: string): Numeric {
  const [mantissa, exponent = '0'] = text.toLowerCase().split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  const shift = Number(exponent) - fraction.length;
  return shift < 0 ? Number(text) : multiply(normalized(BigInt(whole + fraction)), power(10, shift));
}

/** The parser recurses once for each bracket and sign, so this also bounds its depth. */
const MAX_LINE_LENGTH = 400;

export function parseWith<T>(parser: P.Parser<T>, text: string, origin: Origin, advice: string): T {
  refuseLongLine(text, origin);
  // Parsimmon uses the text as a key of a plain object, so it must never be "__proto__".
  const result = parser.parse(`${text} `);
  if (result.status) return result.value;
  const rest = text.slice(result.index.offset);
  const fault = rest ? `cannot read "${origin.text}" from "${rest}" on` : `"${origin.text}" ends too soon`;
  throw new DescriptionError(origin, `${fault}. ${advice}`);
}

export function refuseLongLine(text: string, origin: Origin): void {
  if (text.length > MAX_LINE_LENGTH)
    throw new DescriptionError(origin, `a line may have at most ${MAX_LINE_LENGTH} characters. Split it.`);
}
