// expect: WA
//
// Breadth-first search, on foot: walk to each cell as it leaves the queue. The distance it finds is right.
//
// The mistake: cells that are neighbours in the queue can be at opposite ends of the maze. Started in the middle
// of a corridor, the robot swings from one side to the other, and needs about F² / 2 moves for F cells.
import { beside, DIRECTIONS, Robot, START } from '../common/robot.ts';
import { walkTo } from '../common/route.ts';

const robot = new Robot();
robot.answer(distanceToExit());

function distanceToExit(): number {
  const entered = new Set<number>();
  const distances = new Map([[START, 0]]);
  for (const [cell, distance] of distances) {
    walkTo(robot, cell, entered);
    entered.add(cell);
    if (robot.exit !== undefined) return distance + 1;
    for (const direction of DIRECTIONS) {
      const next = beside(cell, direction);
      if (robot.open.has(next) && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return -1;
}
