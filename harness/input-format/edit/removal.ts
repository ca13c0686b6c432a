import { DisjointSets } from '../disjoint-sets.ts';
import type { Graph, Term, Value, Variable } from '../format.ts';
import { isBoundedByIndex, limitOf, parentTreeOf } from '../generate/edge-lists.ts';
import { ascending } from '../generate/numbers.ts';
import type { GenerationPlan } from '../plan/plan.ts';
import type { Table } from '../table.ts';
import { constant, isVariable, numberIn, rewrite } from '../terms.ts';
import { selectRows, tablesIn } from './edit.ts';

/** The things from `start` up to, but not including, `end`. They count from 0. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** One value of a dimension, such as the `n` of one sub-case. */
export interface Extent {
  readonly table: Table;
  readonly row: number;
  readonly variable: Variable;
}

/**
 * Removes some of the n things that a dimension counts, wherever they are listed: rows, letters or vertices. The values
 * that refer to the others are renumbered.
 */
export function removeSpan(extent: Extent, span: Span, plan: GenerationPlan): void {
  const { table, row, variable } = extent;
  const column = table.columns[variable.id] as number[];
  const before = column[row];
  const inner = table.inner.flatMap((runs) => (runs?.[row] ? tablesIn(runs[row]) : []));
  const places = [{ table, rows: [row] }, ...inner.map((one) => ({ table: one, rows: undefined }))];
  const graphs = plan.format.properties.filter(
    (one): one is Graph => one.kind === 'graph' && isVariable(one.vertexCount, variable),
  );
  for (const list of inner) {
    const graph = graphs.find(
      ({ variables }) =>
        variables.length === 2 && variables[0].loop === list.loop && variables[0].branches.length === 0,
    );
    if (graph) contract(list, graph, graphs, before, span, extent);
    const extra = excessOver(list.loop.count, variable);
    if (graph || extra === undefined) continue;
    skipRemovedParents(list, span, before, plan);
    // A list that is shorter than n, as of parents, has no rows for the first things.
    const start = Math.max(0, span.start + Math.min(0, extra));
    selectRows(
      list,
      Array.from({ length: list.rowCount }, (_, at) => at).filter(
        (at) => at < start || at >= start + span.end - span.start,
      ),
    );
  }
  for (const { table: home, rows } of places) {
    for (const [id, values] of home.columns.entries()) {
      const change = values && changeOf(plan.format.variables[id], values, variable, span, plan);
      if (values && change)
        for (const at of rows ?? values.keys()) if (values[at] !== undefined) values[at] = change(values[at]);
    }
  }
  column[row] = before - (span.end - span.start);
}

/** c for a count of n + c. Undefined for any other count. */
function excessOver(count: Term, variable: Variable): number | undefined {
  const at = (n: number): number =>
    Number(numberIn(rewrite(count, (term) => (isVariable(term, variable) ? constant(n) : undefined))));
  return at(1) - at(0) === 1 && at(2) - at(1) === 1 ? at(0) : undefined;
}

function changeOf(
  variable: Variable,
  values: readonly Value[],
  dimension: Variable,
  { start, end }: Span,
  plan: GenerationPlan,
): ((value: Value) => Value) | undefined {
  const { length, loop } = variable;
  if (length) {
    const follows =
      length === dimension ||
      plan.domains[length.id].upper.some(
        ({ term, clause }) => clause.relation === '=' && isVariable(term, dimension),
      );
    return follows ? (text) => [...(text as string)].toSpliced(start, end - start).join('') : undefined;
  }
  const isCounted = excessOver(loop.count, dimension) !== undefined;
  const first = firstNumberOf(variable, plan);
  if (
    isCounted &&
    plan.format.properties.some(
      (one) => one.kind === 'distinct' && one.isPermutation && one.variables[0] === variable,
    )
  ) {
    const rankOf = new Map([...ascending(values)].map((value, rank) => [value, rank]));
    return (value) => first + (rankOf.get(value) as number);
  }
  if (limitOf(variable, plan) !== dimension && !(isCounted && isBoundedByIndex(variable, plan)))
    return undefined;
  return (value) =>
    Number(value) - first >= end ? Number(value) - (end - start) : Math.min(Number(value), first + start);
}

function firstNumberOf(variable: Variable, { format, ranges }: GenerationPlan): number {
  const graph = format.properties.find(
    (one): one is Graph => one.kind === 'graph' && one.variables.includes(variable),
  );
  return graph?.firstVertex ?? (ranges[variable.id].low > 0 ? 1 : 0);
}

/** Merges each removed vertex into a neighbour, so that a tree stays a tree and a path stays a path. */
function contract(
  list: Table,
  graph: Graph,
  graphs: readonly Graph[],
  vertexCount: number,
  { start, end }: Span,
  { table, row }: Extent,
): void {
  const { firstVertex } = graph;
  const [from, to] = graph.variables.map(({ id }) => list.columns[id] as number[]);
  const isRemoved = (vertex: number): boolean => vertex - firstVertex >= start && vertex - firstVertex < end;
  const merged = new DisjointSets(vertexCount + 1);
  const uncontracted = [...from.keys()].filter((edge) => {
    const [u, v] = [merged.find(from[edge]), merged.find(to[edge])];
    if (isRemoved(u)) merged.join(u, v);
    else if (isRemoved(v)) merged.join(v, u);
    return !isRemoved(u) && !isRemoved(v);
  });
  const isSimple = graphs.some(
    ({ trait, variables }) => trait === 'simple' && variables[0].loop === list.loop,
  );
  const seen = new Set<number>();
  const kept = uncontracted.filter((edge) => {
    const wasLoop = from[edge] === to[edge];
    [from[edge], to[edge]] = [merged.find(from[edge]), merged.find(to[edge])];
    const key = Math.min(from[edge], to[edge]) * (vertexCount + 1) + Math.max(from[edge], to[edge]);
    return (wasLoop || from[edge] !== to[edge]) && (!isSimple || seen.size < seen.add(key).size);
  });
  selectRows(list, kept);
  const { count } = list.loop;
  const counts = count.kind === 'variable' ? table.columns[count.variable.id] : undefined;
  if (counts) counts[row] = kept.length;
}

/** The children of a removed vertex get its nearest ancestor that stays. */
function skipRemovedParents(
  list: Table,
  { start, end }: Span,
  vertexCount: number,
  plan: GenerationPlan,
): void {
  for (const [id, parents] of list.columns.entries()) {
    const tree = parents && parentTreeOf(plan.format.variables[id], plan);
    if (!tree) continue;
    const rowOf = (vertex: number): number => vertex - tree.firstVertex - (vertexCount - list.rowCount);
    const isRemoved = (vertex: number): boolean =>
      vertex - tree.firstVertex >= start && vertex - tree.firstVertex < end && rowOf(vertex) >= 0;
    const links = parents as number[];
    for (const child of links.keys()) {
      const trail = [child];
      for (let at = child; isRemoved(links[at]); trail.push(at)) at = rowOf(links[at]);
      const ancestor = links[trail[trail.length - 1]];
      for (const at of trail) links[at] = ancestor;
    }
  }
}
