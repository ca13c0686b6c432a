// Meeting in the middle, with no estimate. Moves can be undone, so a solution of at most 15 moves passes through
// a board that is within 7 moves of the start and within 8 of the goal.
//
// A board packs into 30 bits: one for each black knight, above five for the place of the gap.
//
// Cost: two breadth-first searches of half the depth, of which the goal's serves every board.
import { GOAL, JUMPS, readBoards } from '../common/knights.ts';

const nearGoal = distancesFrom(GOAL, 8);
console.log(readBoards().map(fewestMoves).join('\n'));

function fewestMoves(board: string): number {
  let fewest = Infinity;
  distancesFrom(board, 7).forEach((moves, state) => {
    fewest = Math.min(fewest, moves + (nearGoal.get(state) ?? Infinity));
  });
  return fewest === Infinity ? -1 : fewest;
}

function distancesFrom(board: string, mostMoves: number): Map<number, number> {
  const start = [...board].reduce((bits, knight, cell) => (knight === '1' ? bits | (32 << cell) : bits), 0);
  const distances = new Map([[start | board.indexOf('*'), 0]]);
  // A Map's iterator also visits what is added on the way, so the Map is its own queue.
  for (const [state, moves] of distances) {
    if (moves === mostMoves) break;
    const gap = state & 31;
    for (const from of JUMPS[gap]) {
      const flipped = state & (32 << from) ? (32 << from) | (32 << gap) : 0;
      const next = (state ^ flipped) - gap + from;
      if (!distances.has(next)) distances.set(next, moves + 1);
    }
  }
  return distances;
}
