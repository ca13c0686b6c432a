// expect: WA
//
// The reference's method in a shorter form, which keeps only the K best candidates in a sorted list.
//
// The mistake: when S = T, it counts the start as an arrival, by a walk with no edges.
import { distancesToTarget, type Edge, readWalkQuestion } from '../common/walks.ts';

const question = readWalkQuestion();
const distances = distancesToTarget(question);
const estimateOf = (edge: Edge) => edge.length + distances[edge.to];
const choices = question.leaving.map((edges) => edges.toSorted((a, b) => estimateOf(a) - estimateOf(b)));
const open: { length: number; walked: number; edge: Edge; choice: number }[] = [];
console.log(`${kthLength()}`);

function kthLength(): number {
  let length = 0;
  offer(0, question.source, 0);
  for (let arrivals = Number(question.source === question.target); arrivals < question.rank; arrivals++) {
    const best = open.shift();
    if (!best) return -1;
    offer(best.walked, best.edge.from, best.choice + 1);
    length = best.length;
    for (let vertex = best.edge.to; vertex !== question.target; vertex = choices[vertex][0].to) {
      offer(length - distances[vertex], vertex, 1);
    }
    offer(length, question.target, 0);
  }
  return length;
}

function offer(walked: number, vertex: number, choice: number): void {
  const edge = choices[vertex][choice];
  const length = edge ? walked + estimateOf(edge) : Infinity;
  if (length >= (open[question.rank]?.length ?? Infinity)) return;
  open.splice(open.findLastIndex((other) => other.length <= length) + 1, 0, { length, walked, edge, choice });
  open.length = Math.min(open.length, question.rank + 1);
}
