// Explore depth-first, then measure breadth-first.
//
// A robot pays for every step, so it cannot jump about as BFS does. Depth-first search only ever steps to a
// neighbour: into a new cell, or back the way it came. Each cell but the start is entered once and backed out of
// once, which is exactly the budget, on every maze. Once the map is known, BFS on it costs no moves.
//
// Cost: 2(F - 1) moves and O(F) time, for F reachable cells.
import { beside, DIRECTIONS, opposite, Robot, START } from '../../solutions/common/robot.ts';

const robot = new Robot();
explore(new Set([START]));
robot.answer(distanceToExit());

/** Visits every new cell that can be reached from here, and ends where it began. */
function explore(visited: Set<number>): void {
  for (const direction of DIRECTIONS) {
    const next = beside(robot.cell, direction);
    if (!robot.open.has(next) || visited.has(next)) continue;
    visited.add(next);
    robot.move(direction);
    explore(visited);
    robot.move(opposite(direction));
  }
}

function distanceToExit(): number {
  const distances = new Map([[START, 0]]);
  // A Map's iterator also visits what is added on the way, so the Map is its own queue.
  for (const [cell, distance] of distances) {
    if (cell === robot.exit) return distance;
    for (const direction of DIRECTIONS) {
      const next = beside(cell, direction);
      if (robot.open.has(next) && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return -1;
}
