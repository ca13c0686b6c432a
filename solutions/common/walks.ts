// The input of poj2449, and the distances to its target, with which every method for it starts.
import { readFileSync } from 'node:fs';
import { MinHeap } from './heap.ts';

export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly length: number;
}

export interface WalkQuestion {
  /** Indexed by vertex, from 1. */
  readonly leaving: readonly (readonly Edge[])[];
  readonly entering: readonly (readonly Edge[])[];
  readonly source: number;
  readonly target: number;
  readonly rank: number;
}

export function readWalkQuestion(): WalkQuestion {
  const numbers = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
  const leaving = Array.from({ length: numbers[0] + 1 }, (): Edge[] => []);
  const entering = leaving.map((): Edge[] => []);
  const end = 2 + 3 * numbers[1];
  for (let at = 2; at < end; at += 3) {
    const edge = { from: numbers[at], to: numbers[at + 1], length: numbers[at + 2] };
    leaving[edge.from].push(edge);
    entering[edge.to].push(edge);
  }
  return { leaving, entering, source: numbers[end], target: numbers[end + 1], rank: numbers[end + 2] };
}

/** Dijkstra's algorithm, against the edges. Infinity where the target cannot be reached. */
export function distancesToTarget({ entering, target }: WalkQuestion): number[] {
  const distances = entering.map(() => Infinity);
  const isSettled = entering.map(() => false);
  const open = new MinHeap<number>();
  distances[target] = 0;
  open.push(0, target);
  while (open.size > 0) {
    const vertex = open.pop();
    if (isSettled[vertex]) continue;
    isSettled[vertex] = true;
    for (const { from, length } of entering[vertex]) {
      if (distances[vertex] + length >= distances[from]) continue;
      distances[from] = distances[vertex] + length;
      open.push(distances[from], from);
    }
  }
  return distances;
}
