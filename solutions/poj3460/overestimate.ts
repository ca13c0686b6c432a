// expect: WA
//
// IDA* that counts breaks: places where a book is not followed by the next number.
//
// The mistake: it reasons that a block which is moved has two ends, so a move mends at most two breaks. But the
// hole that the block leaves closes too, which can mend a third. The estimate is then too high, and cuts off the
// best solution.
import { readFileSync } from 'node:fs';

const numbers = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
for (let remaining = numbers[0], at = 1; remaining > 0; remaining--) {
  const count = numbers[at++];
  const shelf = numbers.slice(at, at + count);
  const moves = [0, 1, 2, 3, 4].find((limit) => canSort(shelf, limit));
  console.log(`${moves ?? '5 or more'}`);
  at += count;
}

function canSort(shelf: readonly number[], movesLeft: number): boolean {
  const breaks = shelf.slice(1).filter((book, place) => book !== shelf[place] + 1).length;
  if (breaks === 0) return true;
  if (Math.ceil(breaks / 2) > movesLeft) return false;
  for (let left = 0; left < shelf.length; left++) {
    for (let middle = left + 1; middle < shelf.length; middle++) {
      for (let right = middle + 1; right <= shelf.length; right++) {
        const next = shelf
          .slice(0, left)
          .concat(shelf.slice(middle, right), shelf.slice(left, middle), shelf.slice(right));
        if (canSort(next, movesLeft - 1)) return true;
      }
    }
  }
  return false;
}
