// A pattern database watches a few tiles and treats the others as alike. For every placement of the watched
// tiles, it holds the fewest moves of those tiles that bring them home. The other tiles move for free, so the
// blank may go anywhere in the region that the watched tiles leave it: a state is a placement and a region.
//
// A placement's key has four bits for each watched tile, which give its cell. A set of cells has a bit for each.

const ALL_CELLS = 0xffff;
const LEFT_COLUMN = 0x1111;
const RIGHT_COLUMN = 0x8888;

interface Search {
  readonly keyBits: number;
  readonly distances: Uint8Array;
  /** For each key, the cells that the blank has been in. */
  readonly seen: Uint16Array;
}

/** The distance of each key, by breadth-first search from the goal: moves can be undone. Six tiles at most. */
export function patternDatabase(tiles: readonly number[]): Uint8Array {
  const keyBits = 4 * tiles.length;
  const search = { keyBits, distances: new Uint8Array(1 << keyBits), seen: new Uint16Array(1 << keyBits) };
  const goal = tiles.reduce((key, tile, slot) => key | (tile << (4 * slot)), 0);
  search.seen[goal] = regionOf(0, freeCells(goal, keyBits));
  let layer = [stateOf(goal, 0)];
  for (let distance = 1; layer.length > 0; distance++) {
    const next: number[] = [];
    for (let index = 0; index < layer.length; index++) expand(search, layer[index], distance, next);
    layer = next;
  }
  return search.distances;
}

/** Any cell of the blank's region stands for the whole of it. */
function stateOf(key: number, blank: number): number {
  return (key << 4) | blank;
}

/** Slides each watched tile into each cell beside it that the blank can reach, and notes the new states. */
function expand({ keyBits, distances, seen }: Search, state: number, distance: number, next: number[]): void {
  const key = state >> 4;
  const free = freeCells(key, keyBits);
  const region = regionOf(state & 15, free);
  for (let shift = 0; shift < keyBits; shift += 4) {
    const from = (key >> shift) & 15;
    for (let targets = beside(1 << from) & region; targets !== 0; targets &= targets - 1) {
      const to = 31 - Math.clz32(targets & -targets);
      const nextKey = key + ((to - from) << shift);
      if ((seen[nextKey] >> from) & 1) continue;
      // The first region to reach a placement is the nearest, so the distance is never too high for another.
      if (seen[nextKey] === 0) distances[nextKey] = distance;
      seen[nextKey] |= regionOf(from, free ^ (1 << from) ^ (1 << to));
      next.push(stateOf(nextKey, from));
    }
  }
}

function freeCells(key: number, keyBits: number): number {
  let cells = ALL_CELLS;
  for (let shift = 0; shift < keyBits; shift += 4) cells ^= 1 << ((key >> shift) & 15);
  return cells;
}

/** A flood fill that spreads from every cell of the region at once. */
function regionOf(cell: number, free: number): number {
  for (let region = 1 << cell; ; ) {
    const grown = region | (beside(region) & free);
    if (grown === region) return region;
    region = grown;
  }
}

function beside(cells: number): number {
  return (cells << 4) | (cells >> 4) | ((cells & ~RIGHT_COLUMN) << 1) | ((cells & ~LEFT_COLUMN) >> 1);
}
