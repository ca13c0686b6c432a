// expect: MLE or TLE
//
// Dijkstra's algorithm, except that each vertex may be settled K times. The answers are right.
//
// The mistake: with nothing to draw it towards the target, it finds about K walks to every vertex, and each of
// those is continued along every edge. On a dense graph that is a hundred million walks.
import { MinHeap } from '../common/heap.ts';
import { readWalkQuestion } from '../common/walks.ts';

const { leaving, source, target, rank } = readWalkQuestion();
const arrivals = leaving.map(() => 0);
const open = new MinHeap<[vertex: number, length: number]>();
console.log(`${kthLength()}`);

function kthLength(): number {
  continueFrom(source, 0);
  while (open.size > 0) {
    const [vertex, length] = open.pop();
    arrivals[vertex]++;
    if (arrivals[target] === rank) return length;
    if (arrivals[vertex] <= rank) continueFrom(vertex, length);
  }
  return -1;
}

function continueFrom(vertex: number, walked: number): void {
  for (const { to, length } of leaving[vertex]) open.push(walked + length, [to, walked + length]);
}
