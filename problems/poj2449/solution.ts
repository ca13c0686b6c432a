// A* over walks, with a perfect estimate: the true distance to the target. Walks then arrive there in order of
// length, and the K-th arrival is the answer.
//
// Three things keep it small. Each vertex's edges are sorted by promise, and taking one adds only the next best
// to the heap, not all of them. The best edge never worsens a walk's promise, so a walk that leaves the heap is
// followed straight to the target. And each entry thus stands for one whole walk, so an entry is dropped when
// K others are known to be no longer.
//
// Cost: O(M log M) to prepare, then K walks that each offer at most N + 1 entries to the heap.
import { MinHeap } from '../../solutions/common/heap.ts';
import { distancesToTarget, type Edge, readWalkQuestion } from '../../solutions/common/walks.ts';

interface Choice {
  readonly to: number;
  readonly length: number;
  /** The length of the shortest walk to the target that begins with this edge. */
  readonly promise: number;
  /** The next best edge from the same vertex. */
  readonly alternative: Choice | undefined;
}

const question = readWalkQuestion();
const distances = distancesToTarget(question);
const bestChoices = question.leaving.map(rankedChoices);
/** Each entry is a walk of some length, and the edge that it is about to take. */
const open = new MinHeap<{ walked: number; choice: Choice }>();
/** The K least lengths offered so far, greatest on top. */
const leastLengths = new MinHeap<number>();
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

function followToTarget(walkedBefore: number, first: Choice): number {
  let walked = walkedBefore;
  for (let choice = first; ; choice = bestChoices[choice.to] as Choice) {
    offer(walked, choice.alternative);
    walked += choice.length;
    if (choice.to === question.target) return walked;
  }
}

function offer(walked: number, choice: Choice | undefined): void {
  if (!choice || walked + choice.promise >= cutoff) return;
  const length = walked + choice.promise;
  open.push(length, { walked, choice });
  leastLengths.push(-length, length);
  if (leastLengths.size > question.rank) cutoff = leastLengths.pop();
}

/** The best of the edges that can still lead to the target, with the others linked behind it. */
function rankedChoices(edges: readonly Edge[]): Choice | undefined {
  const promiseOf = (edge: Edge) => edge.length + distances[edge.to];
  const useful = edges.filter((edge) => promiseOf(edge) < Infinity);
  let best: Choice | undefined;
  for (const edge of useful.sort((a, b) => promiseOf(b) - promiseOf(a))) {
    best = { to: edge.to, length: edge.length, promise: promiseOf(edge), alternative: best };
  }
  return best;
}
