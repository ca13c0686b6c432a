import type { Graph, GraphTrait, Term, Variable } from '../format.ts';
import { isFixedFor, relationBetween } from '../plan/lists.ts';
import type { GenerationPlan } from '../plan/plan.ts';
import { variablesIn } from '../terms.ts';

/** Two variables that are the ends of edges. */
export interface EdgeList {
  readonly ends: readonly Variable[];
  /** Empty for two that merely range over the same n things, as in queries. */
  readonly traits: readonly GraphTrait[];
  readonly graph?: Graph;
  readonly isDistinct: boolean;
  readonly relation: ReturnType<typeof relationBetween>;
}

const edgeLists = new WeakMap<GenerationPlan, EdgeList[]>();

export function edgeListsOf(plan: GenerationPlan): EdgeList[] {
  const lists = edgeLists.get(plan) ?? findEdgeLists(plan);
  edgeLists.set(plan, lists);
  return lists;
}

function findEdgeLists(plan: GenerationPlan): EdgeList[] {
  const { format } = plan;
  const graphs = format.properties.filter(
    (one): one is Graph => one.kind === 'graph' && one.variables.length === 2,
  );
  const unstated = format.variables
    .slice(1)
    .map((v) => [format.variables[v.id - 1], v])
    .filter(([u, v]) => u.loop === v.loop && u.branches === v.branches && u.loop !== format.subcases)
    .filter(([u, v]) => limitOf(u, plan) && limitOf(u, plan) === limitOf(v, plan));
  const taken = new Set<Variable>();
  return [...graphs.map((graph) => graph.variables), ...unstated].flatMap((ends): EdgeList[] => {
    if (ends.some((end) => taken.has(end))) return [];
    for (const end of ends) taken.add(end);
    const own = format.properties.filter(
      ({ variables }) => variables.length === 2 && variables.every((one) => ends.includes(one)),
    );
    const stated = own.filter((one) => one.kind === 'graph');
    const relation = relationBetween(ends[0], ends[1], format);
    return [
      {
        ends,
        traits: stated.map((graph) => graph.trait),
        graph: stated[0],
        isDistinct: own.length > stated.length,
        relation,
      },
    ];
  });
}

/** The dimension that bounds the variable from outside its loop: `n` for `1 <= u <= n`. */
export function limitOf(variable: Variable, { domains, dimensions }: GenerationPlan): Variable | undefined {
  if (variable.role !== 'value' || variable.type.kind !== 'integer' || dimensions.includes(variable))
    return undefined;
  const terms: Term[] = domains[variable.id].upper
    .filter((bound) => isFixedFor(variable.loop, bound))
    .map(({ term }) => term);
  return variablesIn(...terms).find((one) => dimensions.includes(one));
}

/** Whether it is stated to hold parents, or is bounded by its own index as in `1 <= p_i < i`. */
export function isParentList(variable: Variable, plan: GenerationPlan): boolean {
  return parentTreeOf(variable, plan) !== undefined || isBoundedByIndex(variable, plan);
}

export function parentTreeOf(variable: Variable, { format }: GenerationPlan): Graph | undefined {
  return format.properties.find(
    (one): one is Graph =>
      one.kind === 'graph' && one.variables.length === 1 && one.variables[0] === variable,
  );
}

export function isBoundedByIndex({ id, loop }: Variable, { domains }: GenerationPlan): boolean {
  return domains[id].upper.some(
    ({ term, clause }) =>
      !clause.isRunning && variablesIn(term).length === 1 && variablesIn(term)[0] === loop.index,
  );
}
