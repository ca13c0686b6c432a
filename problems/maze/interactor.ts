import { interactor } from 'practice-judge/kit';
import { distancesFromStart, readMaze } from './maze.ts';

interactor(({ input, solution, send }) => {
  const maze = readMaze(input);
  const distances = distancesFromStart(maze);
  const budget = 2 * (distances.size - 1);
  let cell = maze.cells.indexOf('S');
  let moves = 0;
  for (;;) {
    send(maze.offsets.map((offset) => maze.cells[cell + offset].replace('S', '.')).join(''));
    const command = solution.word(/[NESW!]/, 'a move (N, E, S or W) or "! distance"');
    if (command === '!') break;
    solution.endLine();
    solution.require(++moves <= budget, `move ${moves} is over the budget of ${budget}`);
    const next = cell + maze.offsets['NESW'.indexOf(command)];
    const place = `row ${Math.floor(cell / maze.width)}, column ${cell % maze.width}`;
    solution.require(maze.cells[next] !== '#', `move ${moves} (${command}) from ${place} hits a wall`);
    cell = next;
  }
  const claimed = solution.intLine(undefined, undefined, 'the distance');
  const distance = distances.get(maze.cells.indexOf('X')) ?? -1;
  solution.require(claimed === distance, `expected the distance ${distance}, found ${claimed}`);
  return { message: `${moves} of ${budget} moves` };
});
