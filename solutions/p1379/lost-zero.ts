// expect: WA
//
// Breadth-first search that keeps each board as a decimal number, and spells it out to find the blank.
// When the blank is in the first cell, the number has only eight digits: 023184765 is spelt "23184765".
// Such a board seems to have no blank and so no moves. The cure is `padStart(9, '0')`.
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

const WEIGHTS = [1e8, 1e7, 1e6, 1e5, 1e4, 1e3, 100, 10, 1];

function successors(board: number): number[] {
  // The mistake: the leading zero is lost here.
  const digits = String(board);
  const blank = digits.indexOf('0');
  const cells = NEIGHBOURS[blank] ?? [];
  return cells.map((cell) => board + Number(digits[cell]) * (WEIGHTS[blank] - WEIGHTS[cell]));
}

function fewestMoves(start: number, goal: number): number {
  const distances = new Map([[start, 0]]);
  for (const [board, distance] of distances) {
    if (board === goal) return distance;
    for (const next of successors(board)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return -1;
}

console.log(`${fewestMoves(Number(readFileSync(0, 'utf8')), 123804765)}`);
