// IDA* with additive pattern databases.
//
// The Manhattan distance pretends that tiles pass through each other. A pattern database is exact about five
// tiles at a time: it knows every way in which they block each other and the blank. Three of them cover the
// fifteen tiles, and their distances add up to a far better estimate that is still never too high.
// pattern-database.ts builds one, estimate.ts joins them, and search.ts is the IDA*.
//
// Cost: 3 x 524,160 placements for the databases, once, and only if some board is deep. After that a step of
// the search costs two look-ups in each of two views, and a board of 55 moves takes about a million steps.
import { readFileSync } from 'node:fs';
import { fewestMoves } from './search.ts';

const [count, ...values] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const boards = Array.from({ length: count }, (_, index) => values.slice(16 * index, 16 * index + 16));
console.log(boards.map((board) => fewestMoves(board)).join('\n'));
