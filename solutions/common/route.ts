// Travel for the robot of the problem `maze`.
import { beside, DIRECTIONS, opposite, type Robot } from './robot.ts';

/** Walks to a cell that it has seen, by a shortest route through cells that it has entered. */
export function walkTo(robot: Robot, goal: number, entered: ReadonlySet<number>): void {
  // A breadth-first search from the goal records, for each cell, the direction that leads towards the goal.
  const towardsGoal = new Map([[goal, -1]]);
  for (const cell of towardsGoal.keys()) {
    if (towardsGoal.has(robot.cell)) break;
    for (const direction of DIRECTIONS) {
      const next = beside(cell, direction);
      if (entered.has(next) && !towardsGoal.has(next)) towardsGoal.set(next, opposite(direction));
    }
  }
  while (robot.cell !== goal) robot.move(towardsGoal.get(robot.cell) as number);
}
