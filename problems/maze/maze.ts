import type { Reader } from 'practice-judge/kit';

/** The rows end to end, inside a border of walls, so that every open cell has four neighbours. */
export interface Maze {
  readonly cells: string;
  readonly width: number;
  /** To the neighbours north, east, south and west. */
  readonly offsets: readonly number[];
}

export function readMaze(input: Reader): Maze {
  const height = input.int();
  const width = input.int() + 2;
  const rows = Array.from({ length: height }, () => `#${input.word()}#`);
  const border = '#'.repeat(width);
  return { cells: border + rows.join('') + border, width, offsets: [-width, 1, width, -1] };
}

export function distancesFromStart({ cells, offsets }: Maze): Map<number, number> {
  const distances = new Map([[cells.indexOf('S'), 0]]);
  for (const [cell, distance] of distances) {
    for (const offset of offsets) {
      if (cells[cell + offset] !== '#' && !distances.has(cell + offset))
        distances.set(cell + offset, distance + 1);
    }
  }
  return distances;
}
