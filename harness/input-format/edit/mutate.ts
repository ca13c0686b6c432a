import { Random } from '../../kit/random.ts';
import { add, type Numeric } from '../arithmetic.ts';
import type { InputFormat, TextType, Value, Variable } from '../format.ts';
import { ascending, below, between, shuffle } from '../generate/numbers.ts';
import { alphabetOf } from '../generate/strings.ts';
import type { GenerationPlan } from '../plan/plan.ts';
import { isBounded } from '../plan/ranges.ts';
import type { Table } from '../table.ts';
import { bytesOf } from '../validate/validate.ts';
import { applyEdit, openInput, selectRows } from './edit.ts';

/** Gives the new items for a stretch of a list. `fresh` draws a value that the list may hold. */
type Rewrite = <T extends Value>(items: T[], random: Random, fresh: () => T) => T[];

const REORDERINGS: readonly Rewrite[] = [
  (items) => items.reverse(),
  (items, random) => shuffle(random, items),
  (items, random) => {
    const cut = below(random, items.length);
    return items.slice(cut).concat(items.slice(0, cut));
  },
];

const REWRITES: readonly Rewrite[] = [
  ...REORDERINGS,
  (items) => [...ascending(items)],
  (items) => [...ascending(items)].reverse(),
  (items, random) => items.fill(random.pick(items)),
  (items, _, fresh) => items.fill(fresh()),
  (items, _, fresh) => items.map(() => fresh()),
  (items, random) => {
    const period = stretchOf(items.length, random).length;
    return items.map((_, at) => items[at % period]);
  },
];

const MAX_ATTEMPTS = 12;

/** Another valid input, made by one change to this one. Undefined if none was found, or the input is not valid. */
export function mutateInput(
  format: InputFormat,
  input: string | Uint8Array,
  seed: number,
): Uint8Array | undefined {
  const original = openInput(format, bytesOf(input));
  const random = new Random(seed);
  for (let attempt = 0; original && attempt < MAX_ATTEMPTS; attempt++) {
    const mutant = applyEdit(original, (tables) => mutate(tables, original.plan, random));
    if (
      mutant &&
      (mutant.length !== original.bytes.length || mutant.some((byte, at) => byte !== original.bytes[at]))
    )
      return mutant;
  }
  return undefined;
}

function mutate(tables: readonly Table[], plan: GenerationPlan, random: Random): void {
  // The longer of two picks, since the time goes where the rows are.
  const [table] = [random.pick(tables), random.pick(tables)].sort((a, b) => b.rowCount - a.rowCount);
  const variables = plan.format.variables.filter(
    (one) => table.columns[one.id] && (one.role === 'value' || one.role === 'choice'),
  );
  if (table.rowCount === 0) return;
  if (variables.length === 0 || (table.rowCount > 1 && random.chance(0.2))) {
    const rows = Array.from({ length: table.rowCount }, (_, row) => row);
    selectRows(
      table,
      withStretchRewritten(rows, random.pick(REORDERINGS), random, () => 0),
    );
    return;
  }
  const variable = random.pick(variables);
  const column = table.columns[variable.id] as Value[];
  const rows = [...column.keys()].filter((row) => column[row] !== undefined);
  if (rows.length === 0) return;
  const { type } = variable;
  const rewrite = random.pick(REWRITES);
  if (type.kind === 'text' && !type.choices) {
    const row = random.pick(rows);
    const letters = [...(column[row] as string)];
    const kept = random.chance(0.2) ? letters.slice(-stretchOf(letters.length, random).length) : letters;
    column[row] = withStretchRewritten(kept, rewrite, random, () => random.pick(alphabetOf(type))).join('');
    return;
  }
  const values = rows.map((row) => column[row]);
  const fresh = (): Value => freshValue(variable, values, plan, random);
  for (const [at, value] of withStretchRewritten(values, rewrite, random, fresh).entries())
    column[rows[at]] = value;
}

function withStretchRewritten<T extends Value>(
  items: T[],
  rewrite: Rewrite,
  random: Random,
  fresh: () => T,
): T[] {
  if (items.length === 0) return items;
  const { start, length } = stretchOf(items.length, random);
  return items
    .slice(0, start)
    .concat(rewrite(items.slice(start, start + length), random, fresh), items.slice(start + length));
}

/** The whole list, a half of it, a quarter, and so on down to one item, each about as often. */
function stretchOf(count: number, random: Random): { start: number; length: number } {
  const length = Math.max(
    1,
    count >> (random.chance(0.4) ? random.int(0, 1) : below(random, 32 - Math.clz32(count))),
  );
  return { start: below(random, count - length + 1), length };
}

/** A dimension never grows, so that a mutant is no larger than its original. */
function freshValue(
  variable: Variable,
  present: readonly Value[],
  plan: GenerationPlan,
  random: Random,
): Value {
  const { choices } = variable.type as Pick<TextType, 'choices'>;
  if (choices || variable.role === 'choice') return random.pick<Value>(choices ?? present);
  const near = random.pick(present) as Numeric;
  const { low, high } = plan.ranges[variable.id];
  const [least, most] = [
    isBounded(low) ? low : near,
    isBounded(high) && !plan.dimensions.includes(variable) ? high : near,
  ];
  if (variable.type.kind === 'decimal')
    return Number(least) + random.float() * (Number(most) - Number(least));
  return random.pick([least, most, add(near, -1), between(random, least, most)]);
}
