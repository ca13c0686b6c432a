import { add, max, min, multiply, type Numeric, subtract } from '../arithmetic.ts';
import { evaluator } from '../evaluate.ts';
import type { Variable } from '../format.ts';
import { boundBefore, orderingOf } from '../plan/lists.ts';
import type { GenerationPlan } from '../plan/plan.ts';
import { type Interval, isBounded } from '../plan/ranges.ts';
import { fairHigh, type Recipe } from './dimensions.ts';
import { isBoundedByIndex, parentTreeOf } from './edge-lists.ts';
import { makeParents, TREES } from './graphs.ts';
import { ascending, below, between, NUMBER_PATTERNS, type NumberSource } from './numbers.ts';
import { ORDERS } from './orders.ts';
import { opensRange, type Style } from './shapes.ts';

/** How far a value goes where the description gives it no bound. */
const GUESSED_SPAN = 100;

/** What the constraints say of a list as a whole. It is worked out once, since a list may be one of a million. */
function traitsOf(variable: Variable, plan: GenerationPlan) {
  const { format } = plan;
  return {
    ordering: orderingOf(variable, format),
    isDistinct: format.properties.some(
      ({ kind, variables }) => kind === 'distinct' && variables.length === 1 && variables[0] === variable,
    ),
    parentTree: parentTreeOf(variable, plan),
    isBoundedByIndex: isBoundedByIndex(variable, plan),
    opensRange: opensRange(variable, format),
    closesRange: format.rules.some(
      ({ left, right }) =>
        right.kind === 'variable' &&
        right.variable === variable &&
        left.kind === 'variable' &&
        opensRange(left.variable, format),
    ),
    ends: (['lower', 'upper'] as const).map((side) => boundBefore(variable.loop, variable, side, plan)),
  };
}

const traitsByVariable = new WeakMap<Variable, ReturnType<typeof traitsOf>>();

function cachedTraits(variable: Variable, plan: GenerationPlan): ReturnType<typeof traitsOf> {
  const traits = traitsByVariable.get(variable) ?? traitsOf(variable, plan);
  traitsByVariable.set(variable, traits);
  return traits;
}

/** Chooses the numbers of one variable, for one run of its loop. */
export function columnSource(
  variable: Variable,
  rowCount: number,
  style: Style,
  recipe: Recipe,
): NumberSource {
  const { site, random } = recipe;
  const traits = cachedTraits(variable, site.plan);
  if (traits.parentTree) {
    const { vertexCount, firstVertex } = traits.parentTree;
    const count = Number(evaluator(vertexCount, site.scope)());
    const keepsLabels = traits.isBoundedByIndex || style.labelling === 'forward';
    const parents = makeParents(
      count,
      style.tree ?? 'random',
      keepsLabels ? 'none' : count > rowCount ? 'keep-root' : 'all',
      random,
    );
    return (row) => firstVertex + parents[row + count - rowCount];
  }
  const { tree } = style;
  if (tree && traits.isBoundedByIndex)
    return withGuessedBounds(
      (_, low, high) => add(low, TREES[tree](Number(subtract(high, low)) + 1, rowCount + 1, random)),
      variable,
      recipe,
    );
  if (style.hasLongRanges && (traits.opensRange || traits.closesRange))
    return withGuessedBounds(
      (_, low, high) => (traits.closesRange ? subtract(high, below(random, 3)) : add(low, below(random, 3))),
      variable,
      recipe,
    );
  const isStrict = traits.isDistinct || traits.ordering?.isStrict === true;
  const draw = patternSource(variable, rowCount, style, recipe);
  const order = traits.ordering
    ? traits.ordering.direction === 'up'
      ? 'sorted'
      : 'reversed'
    : (style.order ?? (isStrict ? 'shuffled' : undefined));
  if (!order || rowCount < 2) return draw;
  const { low, high } = rangeBefore(variable, rowCount, recipe);
  // Adding each value's rank to sorted values makes them all different.
  const top = isStrict ? max(low, subtract(high, rowCount - 1)) : high;
  const sorted = ascending(
    Array.from({ length: rowCount }, (_, row) => min(top, max(low, draw(row, low, top)))),
  );
  const ranks = ORDERS[order](rowCount, random);
  const isSpreadAlready = !isStrict || (style.numbers === 'multiples' && sorted[0] !== sorted[1]);
  return (row) => (isSpreadAlready ? sorted[ranks[row]] : add(sorted[ranks[row]], ranks[row]));
}

export function patternSource(
  variable: Variable,
  rowCount: number,
  { numbers }: Style,
  recipe: Recipe,
): NumberSource {
  const { site, random, size } = recipe;
  const source: NumberSource = NUMBER_PATTERNS[numbers]({ random, rowCount, size });
  const choices = variable.type.kind === 'integer' ? variable.type.choices : undefined;
  if (choices)
    return (row) => choices[Math.min(choices.length - 1, Number(source(row, 0, choices.length - 1)))];
  if (site.plan.fairShares[variable.id].upper.length === 0 || numbers === 'max')
    return withGuessedBounds(source, variable, recipe);
  // Values up to twice the fair share of a sum use about all of it.
  const shared: NumberSource = (row, low, high) =>
    source(row, low, min(high, max(low, multiply(2, fairHigh(variable, site, low, high)))));
  return withGuessedBounds(shared, variable, recipe);
}

/** Where the variable lies in all rounds of its loop, in its fitter's units. */
export function rangeBefore(variable: Variable, rowCount: number, recipe: Recipe): Interval {
  const { site } = recipe;
  const [low, high] = cachedTraits(variable, site.plan).ends.map((end) =>
    site.fitter(variable).toUnits(evaluator(end, site.scope)()),
  );
  return guessed(low, high, max(spanOf(variable, recipe), 2 * rowCount));
}

function withGuessedBounds(source: NumberSource, variable: Variable, recipe: Recipe): NumberSource {
  const { low: least, high: most } = recipe.site.plan.ranges[variable.id];
  if (isBounded(least) && isBounded(most)) return source;
  const span = spanOf(variable, recipe);
  return (row, low, high) => {
    const range = guessed(low, high, span);
    return source(row, range.low, range.high);
  };
}

function spanOf(variable: Variable, { site, size }: Recipe): Numeric {
  return site.fitter(variable).toUnits(Math.max(GUESSED_SPAN, size));
}

/** With no lower bound a value is positive if it can be, since most are. */
function guessed(low: Numeric, high: Numeric, span: Numeric): Interval {
  const least = isBounded(low) ? low : high >= 1 ? 1 : subtract(high, span);
  return { low: least, high: isBounded(high) ? high : max(span, add(least, subtract(span, 1))) };
}

/** Sends a variable to one end of its range. */
export function pushedSource(variable: Variable, end: 'min' | 'max', recipe: Recipe): NumberSource {
  return withGuessedBounds((_, low, high) => (end === 'min' ? low : high), variable, recipe);
}

/** Chooses the alternative of `one of` for each round. */
export function kindSource(rowCount: number, { kinds }: Style, { random }: Recipe): NumberSource {
  if (kinds === 'phases') return (row, _, last) => Math.floor((row * (Number(last) + 1)) / rowCount);
  if (kinds === 'random') return (_, first, last) => between(random, first, last);
  // One round of another kind at the end gives most problems some output to check.
  return (row, first, last) => ((kinds === 'first') === row < rowCount - 1 ? first : last);
}
