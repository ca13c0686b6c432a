// The interactor says what is wrong. This draws the maze that the robot could not see, with a shortest route.
import { explainer } from 'practice-judge/kit';
import { distancesFromStart, readMaze } from './maze.ts';

export default explainer({
  draw(input) {
    const maze = readMaze(input);
    const distances = distancesFromStart(maze);
    const cells = [...maze.cells.replaceAll('.', ' ')];
    let cell = maze.cells.indexOf('X');
    const length = distances.get(cell);
    for (let distance = (length ?? 0) - 1; distance > 0; distance--) {
      cell += maze.offsets.find((offset) => distances.get(cell + offset) === distance) ?? 0;
      cells[cell] = 'o';
    }
    const rows = cells.join('').match(new RegExp(`.{${maze.width}}`, 'g')) ?? [];
    return [
      ...rows,
      length === undefined ? 'no route leads to X' : `a shortest route (o) has length ${length}`,
    ];
  },
});
