// Travel for the robot of the problem `maze`.
import { beside, DIRECTIONS, opposite, type Robot } from './robot.ts';

/** Walks to a cell that it has seen, by a shortest route through cells that it has entered. */
export function walkTo(robot: Robot, goal: number, entered: ReadonlySet<number>): void {
  // Searching from the goal leaves in each cell the direction to go from there.
  const signposts = new Map([[goal, -1]]);
  for (const cell of signposts.keys()) {
    if (signposts.has(robot.cell)) break;
    for (const direction of DIRECTIONS) {
      const next = beside(cell, direction);
      if (entered.has(next) && !signposts.has(next)) signposts.set(next, opposite(direction));
    }
  }
  while (robot.cell !== goal) robot.move(signposts.get(robot.cell) as number);
}
