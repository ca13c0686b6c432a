// The board of p2324. Cells are numbered 0 to 24, row by row.
import { readFileSync } from 'node:fs';

export const GOAL = ['11111', '01111', '00*11', '00001', '00000'].join('');

/** For each cell, the cells a knight's move away. */
export const JUMPS: readonly (readonly number[])[] = Array.from(GOAL, (_, from) =>
  Array.from(GOAL, (_, to) => to).filter(
    (to) => Math.abs((Math.floor(from / 5) - Math.floor(to / 5)) * ((from % 5) - (to % 5))) === 2,
  ),
);

/** Each board as 25 characters. */
export function readBoards(): string[] {
  const [count, ...rows] = readFileSync(0, 'utf8').trim().split(/\s+/);
  return Array.from({ length: Number(count) }, (_, board) => rows.slice(5 * board, 5 * board + 5).join(''));
}
