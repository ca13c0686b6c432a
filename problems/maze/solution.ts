// Explore depth-first, then measure breadth-first.
//
// A robot pays for every step, so it cannot jump about as BFS does. Depth-first search only ever steps to a
// neighbour: into a new cell, or back the way it came. Each cell but the start is entered once and backed out of
// once, which is exactly the budget, on every maze. Once the map is known, BFS on it costs no moves.
//
// Cost: 2(F - 1) moves and O(F) time, for F reachable cells.
import { readSync, writeSync } from 'node:fs';

/** A cell is row * 100 + column, counted from the start. No maze is wide enough for two cells to coincide. */
const START = 0;
/** In the order in which the judge describes the neighbours. */
const DIRECTIONS = [
  { letter: 'N', back: 'S', offset: -100 },
  { letter: 'E', back: 'W', offset: 1 },
  { letter: 'S', back: 'N', offset: 100 },
  { letter: 'W', back: 'E', offset: -1 },
];

const visited = new Set([START]);
let exit: number | undefined;
explore(START, readLine());
writeLine(`! ${distanceToExit()}`);

/** Visits every new cell that can be reached from here, and ends where it began. */
function explore(cell: number, view: string): void {
  for (const [direction, { letter, back, offset }] of DIRECTIONS.entries()) {
    const next = cell + offset;
    if (view[direction] === '#' || visited.has(next)) continue;
    if (view[direction] === 'X') exit = next;
    visited.add(next);
    explore(next, move(letter));
    move(back);
  }
}

function distanceToExit(): number {
  const distances = new Map([[START, 0]]);
  // A Map's iterator also visits what is added on the way, so the Map is its own queue.
  for (const [cell, distance] of distances) {
    if (cell === exit) return distance;
    for (const { offset } of DIRECTIONS) {
      const next = cell + offset;
      if (visited.has(next) && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return -1;
}

/** Returns the view from the new cell. */
function move(letter: string): string {
  writeLine(letter);
  return readLine();
}

/** writeSync has no buffer, so there is nothing to flush. */
function writeLine(line: string): void {
  writeSync(1, `${line}\n`);
}

/** Reads no further than the line's end, since the judge sends the next line only after the next move. */
function readLine(): string {
  const byte = Buffer.alloc(1);
  let line = '';
  while (readSync(0, byte) === 1 && byte.toString() !== '\n') line += byte.toString();
  return line;
}
