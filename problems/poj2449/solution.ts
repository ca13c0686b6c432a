// A* over walks, with a perfect estimate: the true distance to the target. Walks then arrive there in order of
// length, and the K-th arrival is the answer.
//
// The textbook A* adds every edge of a vertex to the heap, and can run out of memory. Three things keep this small:
// 1. Each vertex's edges are sorted by the shortest walk to the target that begins with them. Taking one adds
//    only the next best edge to the heap.
// 2. A walk that leaves the heap is followed straight to the target along the best edges, which A* would
//    choose next anyway.
// 3. So each entry of the heap stands for one whole walk, and is dropped when K others are known to be no longer.
//
// Cost: O(M log M) to prepare, then K walks that each offer at most N + 1 entries to the heap.
import { readFileSync } from 'node:fs';
import { distancesToTarget, type Edge, edgesByVertex, parseQuestion } from './graph.ts';
import { MinHeap } from './heap.ts';

/** An edge, in the sorted list of those that leave its vertex. */
interface Choice {
  readonly to: number;
  readonly length: number;
  /** The length of the shortest walk to the target that begins with this edge. */
  readonly estimate: number;
  /** The next best edge from the same vertex. */
  readonly alternative: Choice | undefined;
}

const question = parseQuestion(readFileSync(0, 'utf8'));
const distances = distancesToTarget(question);
const bestChoices = edgesByVertex(question, 'from').map(rankedChoices);
/** Each entry is a walk of some length, and the edge that it is about to take. */
const open = new MinHeap<{ walked: number; choice: Choice }>();
/** The K least lengths offered so far, greatest on top. */
const leastLengths = new MinHeap<number>();
/** K walks are known that are no longer than this. */
let cutoff = Infinity;
console.log(`${kthLength()}`);

function kthLength(): number {
  // Every entry has an edge, so the empty walk is never counted.
  let length = 0;
  offer(length, bestChoices[question.source]);
  for (let arrivals = 0; arrivals < question.rank; arrivals++) {
    if (open.size === 0) return -1;
    const { walked, choice } = open.pop();
    length = followToTarget(walked, choice);
    offer(length, bestChoices[question.target]);
  }
  return length;
}

/** Returns the length of the walk on arrival, and offers the next best edge at each vertex on the way. */
function followToTarget(walkedBefore: number, first: Choice): number {
  let walked = walkedBefore;
  for (let choice = first; ; choice = bestChoices[choice.to] as Choice) {
    offer(walked, choice.alternative);
    walked += choice.length;
    if (choice.to === question.target) return walked;
  }
}

function offer(walked: number, choice: Choice | undefined): void {
  if (!choice || walked + choice.estimate >= cutoff) return;
  const length = walked + choice.estimate;
  open.push(length, { walked, choice });
  leastLengths.push(-length, length);
  if (leastLengths.size > question.rank) cutoff = leastLengths.pop();
}

/** The best of the edges that can still lead to the target, with the others linked behind it. */
function rankedChoices(edges: readonly Edge[]): Choice | undefined {
  const estimateOf = (edge: Edge) => edge.length + distances[edge.to];
  const useful = edges.filter((edge) => estimateOf(edge) < Infinity);
  let best: Choice | undefined;
  for (const edge of useful.sort((a, b) => estimateOf(b) - estimateOf(a))) {
    best = { to: edge.to, length: edge.length, estimate: estimateOf(edge), alternative: best };
  }
  return best;
}
