import { GOAL, NEIGHBOURS, stepsBetween } from './board.ts';
import { additiveEstimate, type Estimate, type View } from './estimate.ts';

/** A pattern gains most from tiles that get in each other's way, so each has tiles whose homes are close. */
const PATTERNS = [
  [1, 2, 3, 4, 5],
  [6, 7, 10, 11, 15],
  [8, 9, 12, 13, 14],
];
/** A search this shallow is over sooner than the large databases would be built. */
const SHALLOW_BOUND = 32;
const NO_CELL = -1;

interface State extends Estimate {
  /** The board. The search never reads the blank's cell, so it does not clear it. */
  readonly tiles: Int32Array;
  /** For each pattern, where in `distances` its tiles' placement is. */
  readonly places: Int32Array;
}

/** With a pattern for each tile, the sum is the Manhattan distance. */
const small = additiveEstimate(GOAL.slice(1).map((tile) => [tile]));
let large: Estimate | undefined;

/** By IDA*. Undefined if the board needs more than `limit` moves. */
export function fewestMoves(board: readonly number[], limit = Infinity): number | undefined {
  // Each move takes the blank one step, so the answer has the parity of the blank's distance from home.
  for (let bound = stepsBetween(board.indexOf(0), 0); bound <= limit; bound += 2) {
    if (isWithin(board, bound)) return bound;
  }
  return undefined;
}

/** Whether `bound` moves or fewer solve the board. */
export function isWithin(board: readonly number[], bound: number): boolean {
  if (bound > SHALLOW_BOUND) large ??= additiveEstimate(PATTERNS);
  const estimate = large ?? small;
  const state = { ...estimate, tiles: Int32Array.from(board), places: Int32Array.from(estimate.starts) };
  const [sum, mirroredSum] = [estimate.direct, estimate.mirrored].map((view) => placeTiles(state, view));
  return search(state, board.indexOf(0), NO_CELL, sum, mirroredSum, bound);
}

/** Adds each tile's offset to its pattern's place, and returns the sum of the view's distances. */
function placeTiles({ tiles, places, distances }: State, { patterns, offsets }: View): number {
  for (const [cell, tile] of tiles.entries()) {
    if (tile !== 0) places[patterns[tile]] += offsets[16 * tile + cell];
  }
  return [...new Set(patterns.slice(1))].reduce((sum, pattern) => sum + distances[places[pattern]], 0);
}

function search(
  state: State,
  blank: number,
  previous: number,
  sum: number,
  mirroredSum: number,
  movesLeft: number,
): boolean {
  if (sum === 0) return true;
  const { tiles, places, distances, direct, mirrored } = state;
  const cells = NEIGHBOURS[blank];
  for (let choice = 0; choice < cells.length; choice++) {
    const cell = cells[choice];
    if (cell === previous) continue;
    const tile = tiles[cell];

    // Only this tile moves, so in each view only its pattern's distance changes.
    const pattern = direct.patterns[tile];
    const place = places[pattern];
    const nextPlace = place - direct.offsets[16 * tile + cell] + direct.offsets[16 * tile + blank];
    const nextSum = sum - distances[place] + distances[nextPlace];
    if (nextSum >= movesLeft) continue;

    const mirroredPattern = mirrored.patterns[tile];
    const mirroredPlace = places[mirroredPattern];
    const nextMirroredPlace =
      mirroredPlace - mirrored.offsets[16 * tile + cell] + mirrored.offsets[16 * tile + blank];
    const nextMirroredSum = mirroredSum - distances[mirroredPlace] + distances[nextMirroredPlace];
    if (nextMirroredSum >= movesLeft) continue;

    tiles[blank] = tile;
    places[pattern] = nextPlace;
    places[mirroredPattern] = nextMirroredPlace;
    if (search(state, cell, blank, nextSum, nextMirroredSum, movesLeft - 1)) return true;
    tiles[cell] = tile;
    places[pattern] = place;
    places[mirroredPattern] = mirroredPlace;
  }
  return false;
}
