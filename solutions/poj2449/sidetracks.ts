// Eppstein's idea: name a walk by its sidetracks, the edges where it leaves a tree of shortest paths to the
// target. Its length is the shortest distance plus what each sidetrack wastes.
//
// Each vertex gets a heap of the sidetracks along its tree path. The heaps are persistent, so a vertex shares
// nearly all of its heap with the next one on the path. From any walk, the next candidates either swap the last
// sidetrack for one of its two children in the heap, or add the best sidetrack that can follow it.
//
// Cost: O(M log M + K log K), however many edges the walks have.
import { MinHeap } from '../common/heap.ts';
import { distancesToTarget, readWalkQuestion } from '../common/walks.ts';

/** A leftist heap: the path down the right side is the shortest, and has `spine` nodes. */
interface Sidetracks {
  readonly waste: number;
  readonly to: number;
  readonly spine: number;
  readonly left?: Sidetracks;
  readonly right?: Sidetracks;
}

const question = readWalkQuestion();
const distances = distancesToTarget(question);
const heaps = buildHeaps();
// When the walk starts at the target, the shortest one is empty and does not count.
console.log(`${kthLength(question.rank + Number(question.source === question.target))}`);

function kthLength(rank: number): number {
  let length = distances[question.source];
  if (length === Infinity) return -1;
  const open = new MinHeap<[before: number, last: Sidetracks]>();
  const offer = (before: number, last?: Sidetracks) => last && open.push(before + last.waste, [before, last]);
  offer(length, heaps[question.source]);
  for (let found = 1; found < rank; found++) {
    if (open.size === 0) return -1;
    const [before, last] = open.pop();
    length = before + last.waste;
    offer(before, last.left);
    offer(before, last.right);
    offer(length, heaps[last.to]);
  }
  return length;
}

function buildHeaps(): (Sidetracks | undefined)[] {
  const result: (Sidetracks | undefined)[] = distances.map(() => undefined);
  const vertices = [...distances.keys()].filter((vertex) => distances[vertex] < Infinity);
  for (const vertex of vertices.sort((a, b) => distances[a] - distances[b])) {
    const edges = question.leaving[vertex]
      .map(({ to, length }) => ({ to, waste: length + distances[to] - distances[vertex] }))
      .filter(({ waste }) => waste < Infinity)
      .sort((a, b) => b.waste - a.waste);
    const treeEdge = vertex === question.target ? undefined : edges.pop();
    // A sorted list that hangs to the left is already a leftist heap.
    let own: Sidetracks | undefined;
    for (const { to, waste } of edges) own = { waste, to, spine: 1, left: own, right: undefined };
    result[vertex] = merge(own, treeEdge && result[treeEdge.to]);
  }
  return result;
}

/** Copies the nodes it passes, and leaves both heaps as they were. */
function merge(a?: Sidetracks, b?: Sidetracks): Sidetracks | undefined {
  if (!a || !b) return a ?? b;
  if (b.waste < a.waste) return merge(b, a);
  const merged = merge(a.right, b);
  const [left, right] = (a.left?.spine ?? 0) >= (merged?.spine ?? 0) ? [a.left, merged] : [merged, a.left];
  return { waste: a.waste, to: a.to, spine: (right?.spine ?? 0) + 1, left, right };
}
