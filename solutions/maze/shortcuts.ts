// Keep the distances up to date while exploring, and go only where the answer could still change.
//
// The robot heads for the cell it saw last and has not entered, by the shortest route it knows. Each new cell may
// shorten known distances, and the gain spreads from neighbour to neighbour. Once the exit is seen, the robot
// stops as soon as no unentered cell is near enough to the start to lie on a better route.
//
// Cost: cells are entered in depth-first order, and a shortest route is never longer than backing up, so this
// never moves more than the reference. O(F²) time at worst, for F reachable cells.
import { beside, DIRECTIONS, Robot, START } from '../common/robot.ts';
import { walkTo } from '../common/route.ts';

const robot = new Robot();
const entered = new Set<number>();
const distances = new Map([[START, 0]]);
let waiting = [START];

while (waiting.some((cell) => distanceOf(cell) + 1 < distanceOf(robot.exit))) {
  const goal = waiting[waiting.length - 1];
  walkTo(robot, goal, entered);
  entered.add(goal);
  spreadFrom(goal);
  waiting = [...waiting, ...openBeside(goal)].filter((cell) => !entered.has(cell));
}
robot.answer(robot.exit === undefined ? -1 : distanceOf(robot.exit));

function spreadFrom(source: number): void {
  const queue = [source];
  for (const cell of queue) {
    for (const next of openBeside(cell)) {
      if (distanceOf(cell) + 1 >= distanceOf(next)) continue;
      distances.set(next, distanceOf(cell) + 1);
      if (entered.has(next)) queue.push(next);
    }
  }
}

function openBeside(cell: number): number[] {
  return DIRECTIONS.map((direction) => beside(cell, direction)).filter((next) => robot.open.has(next));
}

function distanceOf(cell: number | undefined): number {
  return cell === undefined ? Infinity : (distances.get(cell) ?? Infinity);
}
