// Breadth-first search.
//
// Visit the boards one move from the start, then those two moves away, and so on. A board is first seen by a
// shortest route, so the goal's distance is the answer. Each board is packed into one integer, which a map
// can hash and compare at once; the map of distances also tells which boards have been seen.
//
// Cost: time and memory for up to 181,440 boards.
import { readFileSync } from 'node:fs';

/** For each cell, the cells beside it. */
const NEIGHBOURS = [
  [1, 3],
  [0, 2, 4],
  [1, 5],
  [0, 4, 6],
  [1, 3, 5, 7],
  [2, 4, 8],
  [3, 7],
  [4, 6, 8],
  [5, 7],
];
/** A board is a number of nine digits in base 9, with cell 0 as the lowest digit. It fits in 29 bits. */
const WEIGHTS = Array.from({ length: 9 }, (_, cell) => (9 ** cell) | 0);

function pack(digits: string): number {
  return [...digits].reduce((board, digit, cell) => board + Number(digit) * WEIGHTS[cell], 0);
}

/** `| 0` rounds down, and keeps the arithmetic in integers. */
function tileAt(board: number, cell: number): number {
  return ((board / WEIGHTS[cell]) | 0) % 9;
}

/** The boards that are one move away. The blank is 0, so only the tile that slides changes the number. */
function successors(board: number): number[] {
  let blank = 0;
  while (tileAt(board, blank) !== 0) blank++;
  return NEIGHBOURS[blank].map((cell) => board + tileAt(board, cell) * (WEIGHTS[blank] - WEIGHTS[cell]));
}

function fewestMoves(start: number, goal: number): number {
  const distances = new Map([[start, 0]]);
  // A Map is walked in the order of insertion, new entries included, so it serves as the queue too.
  for (const [board, distance] of distances) {
    if (board === goal) return distance;
    for (const next of successors(board)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  throw new Error('the board cannot be solved');
}

console.log(`${fewestMoves(pack(readFileSync(0, 'utf8').trim()), pack('123804765'))}`);
