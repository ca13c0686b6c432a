// A* with the Manhattan distance.
//
// Keep the boards found so far in a heap, and always expand the one of least f = moves made + estimate.
// The estimate is the sum of the tiles' distances from their homes, in rows and columns. A move lowers it
// by at most 1, so f never falls along a path, and a board first leaves the heap by a shortest route.
//
// Cost: only boards whose f is at most the answer are expanded, each for O(log n) in the heap.
import { readFileSync } from 'node:fs';
import { MinHeap } from '../common/heap.ts';

const GOAL = '123804765';
/** For each tile, its cell in the goal. */
const HOMES = [...'012345678'].map((tile) => GOAL.indexOf(tile));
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

function estimate(board: number): number {
  let sum = 0;
  for (let cell = 0; cell < 9; cell++) {
    const tile = tileAt(board, cell);
    // The blank is left out: it moves with every tile, so counting it would make the estimate too high.
    if (tile === 0) continue;
    const home = HOMES[tile];
    sum += Math.abs(Math.floor(cell / 3) - Math.floor(home / 3)) + Math.abs((cell % 3) - (home % 3));
  }
  return sum;
}

function fewestMoves(start: number, goal: number): number {
  const expanded = new Set<number>();
  const open = new MinHeap<{ board: number; moves: number }>();
  open.push(estimate(start), { board: start, moves: 0 });
  for (;;) {
    const { board, moves } = open.pop();
    if (board === goal) return moves;
    if (expanded.has(board)) continue;
    expanded.add(board);
    for (const next of successors(board)) {
      if (!expanded.has(next)) open.push(moves + 1 + estimate(next), { board: next, moves: moves + 1 });
    }
  }
}

console.log(`${fewestMoves(pack(readFileSync(0, 'utf8').trim()), pack(GOAL))}`);
