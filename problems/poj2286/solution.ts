// IDA* with an exact estimate.
//
// To fill the centre with one symbol, it does not matter which of the other two lies where. So a board is
// three separate puzzles, one for each symbol's set of cells, and it needs as many moves as the easiest.
// One such puzzle has only 735,471 states, and placements.ts finds their true distances by breadth-first
// search. With that estimate IDA* never enters a dead end: any move that it does not cut off lies on a
// shortest solution. Trying the moves from A to H makes the first solution the alphabetically smallest.
//
// Cost: at most 735,471 x 8 steps and 4 MiB for the tables, once; then at most 13 x 8 moves a board.
import { readFileSync } from 'node:fs';
import { isWithin, moved } from './placements.ts';

interface Answer {
  readonly moves: string;
  readonly symbol: number;
}

function solve(board: readonly number[]): Answer {
  const placements = [1, 2, 3].map((symbol) =>
    board.reduce((placement, value, cell) => (value === symbol ? placement | (1 << cell) : placement), 0),
  );
  for (let bound = 0; ; bound++) {
    const answer = search(placements, bound, '');
    if (answer) return answer;
  }
}

function search(placements: readonly number[], movesLeft: number, moves: string): Answer | undefined {
  const inReach = placements.findIndex((placement) => isWithin(placement, movesLeft));
  if (inReach < 0) return undefined;
  if (movesLeft === 0) return { moves, symbol: inReach + 1 };
  for (let move = 0; move < 8; move++) {
    const next = placements.map((placement) => moved(placement, move));
    const answer = search(next, movesLeft - 1, moves + 'ABCDEFGH'[move]);
    if (answer) return answer;
  }
  return undefined;
}

const values = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const lines: string[] = [];
for (let start = 0; values[start] > 0; start += 24) {
  const { moves, symbol } = solve(values.slice(start, start + 24));
  lines.push(moves || 'No moves needed', `${symbol}`);
}
console.log(lines.join('\n'));
