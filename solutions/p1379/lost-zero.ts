// expect: WA
//
// Breadth-first search that reads the board as a number. When the blank is in the first cell, that number has
// only eight digits: 023184765 becomes 23184765, every tile lands one cell early, and the search solves
// another board. The cure is to read text, or to put the zero back with `padStart(9, '0')`.
import { readFileSync } from 'node:fs';

/** A board is a decimal number with cell 0 as its lowest digit, so it is spelt backwards. */
const WEIGHTS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8];
const GOAL = 567408321;

function successors(board: number): number[] {
  const tileAt = (cell: number): number => ((board / WEIGHTS[cell]) | 0) % 10;
  let blank = 0;
  while (tileAt(blank) !== 0) blank++;
  const cells = [blank - 3, blank + 3].filter((cell) => cell >= 0 && cell < 9);
  if (blank % 3 > 0) cells.push(blank - 1);
  if (blank % 3 < 2) cells.push(blank + 1);
  return cells.map((cell) => board + tileAt(cell) * (WEIGHTS[blank] - WEIGHTS[cell]));
}

function fewestMoves(start: number): number {
  const distances = new Map([[start, 0]]);
  for (const [board, distance] of distances) {
    if (board === GOAL) return distance;
    for (const next of successors(board)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  throw new Error('the board cannot be solved');
}

// The mistake: the leading zero is lost here.
const digits = String(Number(readFileSync(0, 'utf8')));
console.log(`${fewestMoves(Number([...digits].reverse().join('')))}`);
