import { type Count, countWritten } from '../counts.ts';
import { countersOf, type Layout, type LayoutLine, type LayoutStep, type Slot, slotsOf } from '../layout.ts';
import type { StatementLine } from './sections.ts';

/** A name in a template, with its subscripts: `a_{i,j}`. */
interface Term {
  readonly name: string;
  readonly indices: readonly string[];
  /** For `a_1 … a_N`: `1` and `N`. */
  readonly range?: readonly [string, string];
}

/** A line of a template. The dots that stand for more lines have no terms. */
type Row = readonly Term[];

const TERM = /^([a-z]+\d?'?)(?:_\{(.*)\}|_(\w+))?$/i;
const DOTS = /^[…:. ]+$/;
const PLACEHOLDER = /^(query|case|test|testcase|operation|event)/i;
const MOST_NAME_LENGTH = 4;

/**
 * The layout that the Input section draws, as AtCoder's do: `N`, then `A_1 A_2 … A_N`. Its slots have the
 * statement's names, which may repeat. Undefined if there is no such drawing, or it is not understood.
 */
export function templateLayout(lines: readonly StatementLine[]): Layout | undefined {
  const [first, ...later] = blocksOf(lines.filter(({ topic }) => topic === 'input'));
  const queries = queryLines(lines);
  const expand = (names: readonly string[]): Layout | undefined =>
    later[0] && queries.length === 0
      ? stepsOf(later[0], names, () => undefined)
      : queries.length > 0
        ? [{ kind: 'choice', lines: queries }]
        : undefined;
  return first && stepsOf(first, [], expand);
}

/** The kinds of query that the statement lists, such as `1 l r`, on lines of their own or in code spans. */
export function queryLines(lines: readonly StatementLine[]): LayoutLine[] {
  const forms = lines.flatMap(({ text }) => [text.split(':')[0], ...(text.match(/(?<=`)[^`]+(?=`)/g) ?? [])]);
  const byLiteral = new Map<string, LayoutLine>();
  for (const form of forms) {
    const [literal, ...rest] = form.trim().split(' ');
    const row = /^(\d|[A-Z_]{2,}|[a-z]{3,}|[?!+-])$/.test(literal) ? rowOf(rest.join(' ')) : undefined;
    const isQuery = row && (row.length > 0 || /^\d$/.test(form)) && row.every(({ name }) => name.length <= 2);
    const slots = isQuery && slotsOfRow(row, []);
    if (slots && !byLiteral.get(literal)?.slots.length)
      byLiteral.set(literal, { kind: 'line', literal, slots });
  }
  return [...byLiteral.values()];
}

function blocksOf(lines: readonly StatementLine[]): Row[][] {
  const blocks: Row[][] = [[]];
  for (const { text } of lines) {
    const row = text === '' ? undefined : rowOf(text);
    if (row) blocks[blocks.length - 1].push(row);
    else blocks.push([]);
  }
  return blocks.filter((rows) => rows.length > 0);
}

function rowOf(text: string): Row | undefined {
  if (text === '' || DOTS.test(text)) return [];
  const terms: Term[] = [];
  let followsDots = false;
  for (const word of text.split(' ')) {
    const [, name, braced, bare] = TERM.exec(word) ?? [];
    if (word !== '…') {
      if (!name || (name.length > MOST_NAME_LENGTH && !PLACEHOLDER.test(name))) return undefined;
      const indices = (braced ?? bare)?.split(',') ?? [];
      if (followsDots && indices.length > 0) terms.push(...joinedRun(terms, { name, indices }));
      else terms.push({ name, indices });
    }
    followsDots = word === '…';
  }
  return terms;
}

/** Takes `a_1 a_2` off the end of the terms, and gives the array that they make with the last one, `a_N`. */
function joinedRun(terms: Term[], last: Term): Term[] {
  const start = terms.findLastIndex(({ name }) => name !== last.name) + 1;
  const [first] = terms.splice(start);
  if (!first) return [last];
  return [
    {
      ...last,
      indices: last.indices.slice(0, -1),
      range: [first.indices.at(-1) ?? '1', last.indices.at(-1) ?? ''],
    },
  ];
}

function stepsOf(
  rows: readonly Row[],
  outer: readonly string[],
  expand: (names: readonly string[]) => Layout | undefined,
): Layout | undefined {
  const steps: LayoutStep[] = [];
  for (let at = 0; at < rows.length; ) {
    const names = [
      ...outer,
      ...slotsOf(steps).flatMap(({ name, line }) => (line.loops.length > 0 ? [] : name)),
    ];
    const run = runAt(rows, at);
    if (!run) {
      const slots = slotsOfRow(rows[at++], names, true);
      if (!slots?.length) return undefined;
      steps.push({ kind: 'line', slots });
      continue;
    }
    const [first, last] = [rows[at][0], rows[run.end - 1][0]].map(({ indices }) => indices[0]);
    const unused = names.findLast((name) => !countersOf(steps).has(name));
    const count = last === undefined ? countWritten(unused ?? '', names) : countBetween(first, last, names);
    const round = rows.slice(at, at + run.period).map((row) => row.map((term) => ({ ...term, indices: [] })));
    const body = PLACEHOLDER.test(round[0][0].name) ? expand(names) : stepsOf(round, names, expand);
    if (!count || !body) return undefined;
    steps.push({ kind: 'loop', end: { kind: 'count', count }, body });
    at = run.end;
  }
  return steps;
}

/** The rows from here that repeat `period` rows, have dots, and give those rows once more. */
function runAt(rows: readonly Row[], start: number): { period: number; end: number } | undefined {
  const dots = rows.findIndex((row, index) => index > start && row.length === 0);
  const namesAt = (index: number): string | undefined => rows[index]?.map(({ name }) => name).join(' ');
  for (let period = 1; period <= dots - start; period++) {
    if ((dots - start) % period !== 0) continue;
    const repeats = rows
      .slice(start, dots)
      .every((_, place) => namesAt(start + place) === namesAt(dots + 1 + (place % period)));
    if (repeats) return { period, end: dots + 1 + period };
  }
  return undefined;
}

/** With `keepsDigits`, `x_1` outside any run is a value of its own, named `x1`. */
function slotsOfRow(row: Row, outer: readonly string[], keepsDigits = false): Slot[] | undefined {
  const slots: Slot[] = [];
  for (const { name, indices, range } of row) {
    const length = range && countBetween(...range, [...outer, ...slots.map((slot) => slot.name)]);
    if (range && !length) return undefined;
    slots.push({ name: keepsDigits && !range ? name + indices.join('').replace(/\W/g, '') : name, length });
  }
  return slots;
}

function countBetween(first: string, last: string, names: readonly string[]): Count | undefined {
  const count = countWritten(last.replace(/_\w+/g, ''), names);
  return count && /^\d$/.test(first)
    ? { ...count, offset: count.offset + 1 - Number(first), firstIndex: Number(first) }
    : undefined;
}
