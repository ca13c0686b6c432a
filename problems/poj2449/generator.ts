import { generator, type Random } from 'practice-judge/kit';

type Edge = readonly [from: number, to: number, length: number];

/** The edges of a graph on the vertices 1 to n, in which walks go from 1 to n. */
type Shape = (random: Random, n: number) => Edge[];

const SHAPES: readonly Shape[] = [sparse, dense, acyclic, ring, ties, funnel];

// The size is N. K is at most 20 or N, and M at most N² / 10 + 3N, so 1000 reaches every limit. The shape is
// drawn first, so one seed keeps its shape at every size.
export default generator(({ random, size }) => {
  const shape = random.pick(SHAPES);
  const target = random.chance(0.2) ? 1 : size;
  const edges = random.shuffle(shape(random, size));
  const names = [0, ...random.shuffle(Array.from({ length: size }, (_, place) => place + 1))];
  return [
    [size, edges.length],
    ...edges.map(([from, to, length]) => [names[from], names[to], length]),
    [names[1], names[target], size < 20 ? random.int(1, 20) : size],
  ];
});

function sparse(random: Random, n: number): Edge[] {
  return edgesBy(random.int(0, 3 * n), () => [random.int(1, n), random.int(1, n), random.int(1, 100)]);
}

function dense(random: Random, n: number): Edge[] {
  return edgesBy(mostEdges(n), () => [random.int(1, n), random.int(1, n), random.int(1, 100)]);
}

/** Finitely many walks, which may be fewer than K. */
function acyclic(random: Random, n: number): Edge[] {
  return dense(random, n).filter(([from, to]) => from < to);
}

/** Each walk goes round once more than the last, so the answer is as large as it can be. */
function ring(random: Random, n: number): Edge[] {
  return edgesBy(n, (place) => [place + 1, ((place + 1) % n) + 1, random.int(99, 100)]);
}

/** A path of parallel edges, with exponentially many walks of one length. */
function ties(_random: Random, n: number): Edge[] {
  return edgesBy(mostEdges(n), (place) => [(place % n) + 1, ((place + 1) % n) + 1, 1]);
}

/** Every good walk chooses among the first edges, then follows one long path past a crowd of bad edges. */
function funnel(random: Random, n: number): Edge[] {
  return edgesBy(mostEdges(n), (place) => {
    if (place < n) return [1, Math.min(2, n), random.int(1, 3)];
    const from = (place % n) + 1;
    return [from, (from % n) + 1, place < 2 * n ? 1 : random.int(50, 100)];
  });
}

function mostEdges(n: number): number {
  return Math.min(100_000, Math.floor((n * n) / 10) + 3 * n);
}

function edgesBy(count: number, make: (place: number) => Edge): Edge[] {
  return Array.from({ length: count }, (_, place) => make(place));
}
