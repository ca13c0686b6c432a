import { MinHeap } from './heap.ts';

export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly length: number;
}

/** The input: which is the `rank`-th shortest walk from `source` to `target`? Vertices count from 1. */
export interface Question {
  readonly vertexCount: number;
  readonly edges: readonly Edge[];
  readonly source: number;
  readonly target: number;
  readonly rank: number;
}

export function parseQuestion(text: string): Question {
  const numbers = text.trim().split(/\s+/).values();
  const next = (): number => Number(numbers.next().value);
  const vertexCount = next();
  const edges = Array.from({ length: next() }, () => ({ from: next(), to: next(), length: next() }));
  return { vertexCount, edges, source: next(), target: next(), rank: next() };
}

/** For each vertex, the edges that leave it (`from`) or that enter it (`to`). */
export function edgesByVertex({ vertexCount, edges }: Question, end: 'from' | 'to'): Edge[][] {
  const lists = Array.from({ length: vertexCount + 1 }, (): Edge[] => []);
  for (const edge of edges) lists[edge[end]].push(edge);
  return lists;
}

/** Dijkstra's algorithm, following the edges backwards. Infinity where the target cannot be reached. */
export function distancesToTarget(question: Question): number[] {
  const entering = edgesByVertex(question, 'to');
  const distances = entering.map(() => Infinity);
  const open = new MinHeap<{ vertex: number; distance: number }>();
  open.push(0, { vertex: question.target, distance: 0 });
  while (open.size > 0) {
    const { vertex, distance } = open.pop();
    // A vertex leaves the heap first by its shortest walk.
    if (distances[vertex] < Infinity) continue;
    distances[vertex] = distance;
    for (const { from, length } of entering[vertex]) {
      if (distances[from] === Infinity)
        open.push(distance + length, { vertex: from, distance: distance + length });
    }
  }
  return distances;
}
