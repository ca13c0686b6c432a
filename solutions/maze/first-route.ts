// expect: WA
//
// Depth-first search that stops at the exit and reports how deep it is. It keeps within the budget.
//
// The mistake: the first route found is the shortest only in a maze without loops.
import { beside, DIRECTIONS, opposite, Robot, START } from '../common/robot.ts';

const robot = new Robot();
const visited = new Set([START]);
robot.answer(explore(0));

function explore(depth: number): number {
  if (robot.exit !== undefined) return depth + 1;
  for (const direction of DIRECTIONS) {
    const next = beside(robot.cell, direction);
    if (!robot.open.has(next) || visited.has(next)) continue;
    visited.add(next);
    robot.move(direction);
    const distance = explore(depth + 1);
    if (distance >= 0) return distance;
    robot.move(opposite(direction));
  }
  return -1;
}
