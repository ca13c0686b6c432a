// Meeting in the middle, with no estimate. Every move can be undone by another, so a shelf is within four moves
// of sorted exactly when some shelf is within two moves of both.
//
// Cost: about 560² shelves from each end, in place of 560⁴ from one. The sorted end is kept for each n; the
// other is paid for every question, so a hundred long shelves would be too many.
import { readFileSync } from 'node:fs';

/** A shelf is a string with one letter for each book. */
const SORTED = 'abcdefghijklmno';
const nearSorted: Map<string, number>[] = [];

const numbers = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
for (let remaining = numbers[0], at = 1; remaining > 0; remaining--) {
  const count = numbers[at++];
  const books = numbers.slice(at, at + count);
  const moves = fewestMoves(books.map((book) => SORTED[book - 1]).join(''));
  console.log(moves <= 4 ? `${moves}` : '5 or more');
  at += count;
}

/** Nearer shelves are tried first, so the first one that the other side knows lies on a shortest way. */
function fewestMoves(start: string): number {
  nearSorted[start.length] ??= distancesFrom(SORTED.slice(0, start.length));
  for (const [shelves, moves] of withinTwo(start)) {
    for (const shelf of shelves) {
      const rest = nearSorted[start.length].get(shelf);
      if (rest !== undefined) return moves + rest;
    }
  }
  return Infinity;
}

function distancesFrom(start: string): Map<string, number> {
  const distances = new Map<string, number>();
  for (const [shelves, moves] of withinTwo(start)) {
    for (const shelf of shelves) if (!distances.has(shelf)) distances.set(shelf, moves);
  }
  return distances;
}

function* withinTwo(start: string): Generator<[shelves: string[], moves: number]> {
  yield [[start], 0];
  const first = neighbours(start);
  yield [first, 1];
  for (const shelf of first) yield [neighbours(shelf), 2];
}

function neighbours(shelf: string): string[] {
  const result: string[] = [];
  for (let left = 0; left < shelf.length; left++) {
    for (let middle = left + 1; middle < shelf.length; middle++) {
      for (let right = middle + 1; right <= shelf.length; right++) {
        result.push(
          shelf.slice(0, left) + shelf.slice(middle, right) + shelf.slice(left, middle) + shelf.slice(right),
        );
      }
    }
  }
  return result;
}
