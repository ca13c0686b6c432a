import type { Random } from '../../kit/random.ts';
import { UsageError } from '../../model/errors.ts';
import { didYouMean } from '../../model/suggest.ts';
import type { InputFormat } from '../format.ts';
import { type GenerationPlan, planOf } from '../plan/plan.ts';
import { edgeListsOf, isParentList } from './edge-lists.ts';
import type { Labelling, TreeName } from './graphs.ts';
import type { NumberPattern } from './numbers.ts';
import type { OrderName } from './orders.ts';
import type { LetterPattern } from './strings.ts';

/** How each kind of thing in an input is chosen. */
export interface Style {
  readonly numbers: NumberPattern;
  readonly order?: OrderName;
  readonly letters: LetterPattern;
  readonly tree?: TreeName;
  readonly labelling: Labelling;
  /** Which alternative of `one of` each round takes. In `phases`, all rounds of one kind come before the next kind. */
  readonly kinds: 'random' | 'phases' | 'first' | 'last';
  /** How the dimensions compare with each other and with the size. */
  readonly proportions: 'full' | 'least' | 'varied' | 'tall' | 'wide' | 'dense' | 'halving' | 'doubling';
  readonly subcases: 'one' | 'few' | 'many' | 'tiny' | 'lopsided';
  /** The lower end of each range is low, and the upper end high. */
  readonly hasLongRanges?: boolean;
  /** Each list may take a style of its own. */
  readonly isMixed?: boolean;
  /** Variables that go to one of their bounds, by name. */
  readonly pushed?: ReadonlyMap<string, 'min' | 'max'>;
}

export const PLAIN: Style = {
  numbers: 'random',
  letters: 'random',
  labelling: 'shuffled',
  kinds: 'random',
  proportions: 'full',
  subcases: 'one',
};

type Feature =
  'any' | 'list' | 'numbers' | 'strings' | 'edges' | 'ranges' | 'kinds' | 'dimensions' | 'subcases';

/** By the feature that a format must have for them to make a difference. */
const SHAPES: Readonly<Record<Feature, Readonly<Record<string, Partial<Style>>>>> = {
  any: {
    least: { proportions: 'least', numbers: 'min', letters: 'first' },
    random: {},
    min: { numbers: 'min', letters: 'first' },
    max: { numbers: 'max', letters: 'last' },
  },
  list: {
    few: { numbers: 'few', letters: 'binary' },
    sorted: { order: 'sorted', letters: 'sorted' },
    reversed: { order: 'reversed', letters: 'reversed' },
  },
  numbers: {
    equal: { numbers: 'equal' },
    small: { numbers: 'small' },
    extremes: { numbers: 'extremes' },
    powers: { numbers: 'powers' },
    multiples: { numbers: 'multiples' },
    'anti-hash': { numbers: 'anti-hash' },
    'organ-pipe': { order: 'organ-pipe' },
    zigzag: { order: 'zigzag' },
    'anti-quicksort': { order: 'anti-quicksort' },
    'anti-median': { order: 'anti-median' },
  },
  strings: {
    sparse: { letters: 'sparse' },
    periodic: { letters: 'periodic' },
    aaab: { letters: 'aaab', proportions: 'halving' },
    'aaab-short-first': { letters: 'aaab', proportions: 'doubling' },
    baaa: { letters: 'baaa', proportions: 'halving' },
    fibonacci: { letters: 'fibonacci' },
    'thue-morse': { letters: 'thue-morse' },
    palindrome: { letters: 'palindrome' },
  },
  edges: {
    path: { tree: 'path', labelling: 'forward', kinds: 'phases' },
    'path-backward': { tree: 'path', labelling: 'backward', kinds: 'phases' },
    star: { tree: 'star', labelling: 'forward', kinds: 'phases' },
    'star-backward': { tree: 'star', labelling: 'backward', kinds: 'phases' },
    caterpillar: { tree: 'caterpillar' },
    broom: { tree: 'broom' },
    binary: { tree: 'binary' },
    deep: { tree: 'deep' },
    dense: { proportions: 'dense' },
  },
  ranges: { 'long-ranges': { hasLongRanges: true } },
  kinds: { phases: { kinds: 'phases' }, 'first-kind': { kinds: 'first' }, 'last-kind': { kinds: 'last' } },
  dimensions: { tall: { proportions: 'tall' }, wide: { proportions: 'wide' } },
  subcases: { many: { subcases: 'many' }, tiny: { subcases: 'tiny' }, lopsided: { subcases: 'lopsided' } },
};

const BY_NAME = new Map(Object.values(SHAPES).flatMap((shapes) => Object.entries(shapes)));

/** The names of the shapes that suit the format. */
export function shapesOf(format: InputFormat): string[] {
  const features = featuresOf(planOf(format.usual ?? format));
  return Object.entries(SHAPES).flatMap(([feature, shapes]) =>
    features[feature as Feature] ? Object.keys(shapes) : [],
  );
}

function featuresOf(plan: GenerationPlan): Record<Feature, boolean> {
  const { format, dimensions } = plan;
  const edgeLists = edgeListsOf(plan);
  const values = format.variables.filter(({ role }) => role === 'value');
  const inGraph = new Set(edgeLists.filter((list) => list.traits.length > 0).flatMap((list) => list.ends));
  const isListed = ({ loop }: (typeof values)[number]): boolean =>
    loop !== format.root && (loop !== format.subcases || dimensions.length === 1);
  const numbers = values.some(
    (one) => isListed(one) && !one.length && !dimensions.includes(one) && !inGraph.has(one),
  );
  const strings = values.some(({ length }) => length && dimensions.includes(length));
  return {
    any: true,
    list: numbers || strings,
    numbers,
    strings,
    edges: edgeLists.length > 0 || values.some((one) => isParentList(one, plan)),
    ranges: values.some((one) => opensRange(one, format)),
    kinds: format.variables.some(({ role }) => role === 'choice'),
    dimensions:
      dimensions
        .filter((one) => one.loop !== format.root || !format.subcases)
        .filter(({ id }) => !plan.domains[id].upper.some(({ clause }) => clause.relation === '=')).length > 1,
    subcases: format.subcases !== undefined && dimensions.length > 1,
  };
}

/** Whether it is the `l` of an `l <= r`. */
export function opensRange(variable: InputFormat['variables'][number], { rules }: InputFormat): boolean {
  return rules.some(
    ({ left, relation, right }) =>
      relation[0] === '<' &&
      left.kind === 'variable' &&
      left.variable === variable &&
      right.kind === 'variable' &&
      right.variable.id > variable.id &&
      right.variable.loop === variable.loop,
  );
}

/** A shape is names joined by `+`, as in `many+max`. `max:k` and `min:k` send one variable to its bound. */
export function styleOf(shape: string, format: InputFormat): Style {
  const pushed = new Map<string, 'min' | 'max'>();
  const style: Style = { ...PLAIN, pushed };
  for (const word of shape.split('+')) {
    const [, end, name = word] = /^(min|max):(.+)$/.exec(word) ?? [];
    const names = end ? format.variables.map((variable) => variable.name) : [...BY_NAME.keys()];
    if (!names.includes(name)) {
      const advice = didYouMean(name, names) || ` This format's shapes are ${shapesOf(format).join(', ')}.`;
      throw new UsageError(`there is no shape "${word}".${advice}`);
    }
    if (end) pushed.set(name, end as 'min' | 'max');
    else Object.assign(style, BY_NAME.get(word));
  }
  return style;
}

/** These lists decide what a seed gives. Stored cases depend on them, so they must never change. */
export function mixedStyle(random: Random): Style {
  return {
    numbers: random.pick([
      'small',
      'small',
      'small',
      'small',
      'small',
      'random',
      'random',
      'few',
      'equal',
      'extremes',
      'large',
      'max',
      'min',
      'powers',
    ] as const),
    order: random.chance(0.25)
      ? random.pick([
          'sorted',
          'sorted',
          'reversed',
          'reversed',
          'nearly-sorted',
          'organ-pipe',
          'zigzag',
        ] as const)
      : undefined,
    letters: random.pick([
      'binary',
      'binary',
      'binary',
      'random',
      'random',
      'random',
      'sparse',
      'sparse',
      'first',
      'last',
      'periodic',
      'aaab',
      'fibonacci',
      'palindrome',
      'sorted',
    ] as const),
    tree: random.chance(0.5)
      ? random.pick(['random', 'path', 'star', 'caterpillar', 'broom', 'binary', 'deep'] as const)
      : undefined,
    labelling: random.pick(['shuffled', 'shuffled', 'shuffled', 'shuffled', 'forward', 'backward'] as const),
    kinds: random.pick(['random', 'random', 'random', 'phases'] as const),
    hasLongRanges: random.chance(0.1),
    proportions: 'varied',
    subcases: 'few',
    isMixed: true,
  };
}
