import { generator, type Random } from 'practice-judge/kit';

type Grid = string[][];

// The size is the side of a square maze: an empty hall, scattered walls, or corridors with or without loops.
export default generator(({ random, size }) => {
  const grid = random.pick([hall, rubble, corridors, loops])(random, size);
  const cells = random.shuffle(grid.flatMap((row) => row.map((_, column) => ({ row, column }))));
  // Open cells first; a tiny maze may have to give up a wall.
  const [start, exit] = ['.', '#'].flatMap((kind) => cells.filter(({ row, column }) => row[column] === kind));
  start.row[start.column] = 'S';
  exit.row[exit.column] = 'X';
  return [[size, size], ...grid.map((row) => row.join(''))];
});

function hall(_random: Random, side: number): Grid {
  return filled(side, '.');
}

function rubble(random: Random, side: number): Grid {
  return filled(side, '.').map((row) => row.map((cell) => (random.chance(0.3) ? '#' : cell)));
}

/** A random depth-first tree on the cells whose row and column are even. */
function corridors(random: Random, side: number): Grid {
  const grid = filled(side, '#');
  function carve(row: number, column: number): void {
    grid[row][column] = '.';
    for (const direction of random.shuffle([0, 1, 2, 3])) {
      const down = [-1, 0, 1, 0][direction];
      const right = [0, 1, 0, -1][direction];
      if (grid[row + 2 * down]?.[column + 2 * right] !== '#') continue;
      grid[row + down][column + right] = '.';
      carve(row + 2 * down, column + 2 * right);
    }
  }
  carve(0, 0);
  return grid;
}

function loops(random: Random, side: number): Grid {
  return corridors(random, side).map((row) => row.map((cell) => (random.chance(0.1) ? '.' : cell)));
}

function filled(side: number, cell: string): Grid {
  return Array.from({ length: side }, () => new Array<string>(side).fill(cell));
}
