import { interactor, type Reader } from 'practice-judge/kit';

/** The rows end to end, inside a border of walls, so that every open cell has four neighbours. */
interface Maze {
  readonly cells: string;
  readonly width: number;
  /** To the neighbours north, east, south and west. */
  readonly offsets: readonly number[];
}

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

function readMaze(input: Reader): Maze {
  const height = input.int();
  const width = input.int() + 2;
  const rows = Array.from({ length: height }, () => `#${input.word()}#`);
  const border = '#'.repeat(width);
  return { cells: border + rows.join('') + border, width, offsets: [-width, 1, width, -1] };
}

function distancesFromStart({ cells, offsets }: Maze): Map<number, number> {
  const distances = new Map([[cells.indexOf('S'), 0]]);
  for (const [cell, distance] of distances) {
    for (const offset of offsets) {
      if (cells[cell + offset] !== '#' && !distances.has(cell + offset))
        distances.set(cell + offset, distance + 1);
    }
  }
  return distances;
}
