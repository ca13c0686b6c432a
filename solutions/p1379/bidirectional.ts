// Breadth-first search from both ends.
//
// The number of boards within d moves grows by a factor with each move, so two searches of half the depth
// see far fewer boards than one of the whole depth. Moves can be undone, so the search from the goal uses
// the same moves. The two take turns to add a whole layer, and the answer is the number of layers added
// when they first touch.
//
// Cost: about 25,000 boards for the hardest input, where one search sees about 180,000.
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

interface Side {
  readonly seen: Set<number>;
  /** The boards that were added last. */
  frontier: number[];
}

function fewestMoves(start: number, goal: number): number {
  const sides = [start, goal].map((board): Side => ({ seen: new Set([board]), frontier: [board] }));
  for (let moves = 0; ; moves++) {
    const side = sides[moves % 2];
    const other = sides[1 - (moves % 2)];
    if (other.frontier.some((board) => side.seen.has(board))) return moves;
    addLayer(side);
  }
}

function addLayer(side: Side): void {
  const layer: number[] = [];
  for (const board of side.frontier) {
    for (const next of successors(board)) {
      if (side.seen.has(next)) continue;
      side.seen.add(next);
      layer.push(next);
    }
  }
  side.frontier = layer;
}

console.log(`${fewestMoves(pack(readFileSync(0, 'utf8').trim()), pack('123804765'))}`);
