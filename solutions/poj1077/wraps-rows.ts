// expect: WA
//
// Parity, then a greedy search that always expands the board with the fewest tiles out of place. Its paths are
// long, which is allowed.
//
// The mistake: the board is one string, and a move is only checked against the string's ends. So the blank can
// step right from the end of one row to the start of the next.
import { readFileSync } from 'node:fs';
import { MinHeap } from '../common/heap.ts';

const GOAL = '12345678x';
const OFFSETS = { u: -3, d: 3, l: -1, r: 1 };

const start = readFileSync(0, 'utf8').replace(/\s/g, '');
const tiles = [...start.replace('x', '')];
const inversions = tiles.flatMap((tile, place) => tiles.slice(place).filter((later) => later < tile)).length;
console.log(inversions % 2 === 1 ? 'unsolvable' : search());

function search(): string {
  const seen = new Set([start]);
  const open = new MinHeap<[board: string, path: string]>();
  open.push(0, [start, '']);
  for (;;) {
    const [board, path] = open.pop();
    if (board === GOAL) return path;
    const blank = board.indexOf('x');
    for (const [letter, offset] of Object.entries(OFFSETS)) {
      if (blank + offset < 0 || blank + offset > 8) continue;
      const cells = [...board].with(blank, board[blank + offset]).with(blank + offset, 'x');
      const next = cells.join('');
      if (seen.has(next)) continue;
      seen.add(next);
      open.push(cells.filter((tile, cell) => tile !== GOAL[cell]).length, [next, path + letter]);
    }
  }
}
