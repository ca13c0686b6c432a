// IDA*, with an estimate made from neighbours.
//
// Put a book 0 before the shelf and a book n + 1 after it, and call it a break where a book is not followed by
// the next number. Only the sorted shelf has none. A move cuts the shelf in three places and leaves all other
// neighbours together, so it mends at most three breaks: b breaks need at least b / 3 moves.
//
// Cost: at most 560 moves from a shelf, to depth 4. The three cuts give the new number of breaks at once, so
// only the few moves that pass the bound are ever made.
import { readFileSync } from 'node:fs';

const MOST_MOVES = 4;

const numbers = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
for (let remaining = numbers[0], at = 1; remaining > 0; remaining--) {
  const count = numbers[at++];
  console.log(fewestMoves([0, ...numbers.slice(at, at + count), count + 1]));
  at += count;
}

function fewestMoves(shelf: readonly number[]): string {
  const breaks = shelf.slice(1).filter((book, place) => book !== shelf[place] + 1).length;
  for (let moves = Math.ceil(breaks / 3); moves <= MOST_MOVES; moves++) {
    if (canSort(shelf, breaks, moves)) return `${moves}`;
  }
  return '5 or more';
}

/** A move exchanges the blocks [left, middle) and [middle, right). */
function canSort(shelf: readonly number[], breaks: number, movesLeft: number): boolean {
  if (breaks === 0) return true;
  const gap = (before: number, after: number) => (shelf[before] + 1 === shelf[after] ? 0 : 1);
  for (let left = 1; left < shelf.length; left++) {
    for (let middle = left + 1; middle < shelf.length; middle++) {
      for (let right = middle + 1; right < shelf.length; right++) {
        const cut = gap(left - 1, left) + gap(middle - 1, middle) + gap(right - 1, right);
        const joined = gap(left - 1, middle) + gap(right - 1, left) + gap(middle - 1, right);
        const breaksAfter = breaks - cut + joined;
        if (breaksAfter > 3 * (movesLeft - 1)) continue;
        if (canSort(exchanged(shelf, left, middle, right), breaksAfter, movesLeft - 1)) return true;
      }
    }
  }
  return false;
}

function exchanged(shelf: readonly number[], left: number, middle: number, right: number): number[] {
  return shelf
    .slice(0, left)
    .concat(shelf.slice(middle, right), shelf.slice(left, middle), shelf.slice(right));
}
