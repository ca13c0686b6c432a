// Parity, then A*.
//
// Read the tiles row by row, leaving out the blank. A sideways move keeps their order, and a vertical move
// carries one tile past two others, so the number of pairs out of order stays even or stays odd. The goal has
// none: an odd board is unsolvable, with no search. For an even one, A* always expands the board with the least
// moves made + Manhattan distance. Each board remembers the step that reached it, which gives the path.
// That sum, f, is a small number that never falls along a path, so a stack for each f does the work of a heap.
//
// Cost: O(B) for the B boards reached, a small part of the 181,440 solvable ones.
import { readFileSync } from 'node:fs';

interface Step {
  readonly board: string;
  readonly moves: number;
  readonly letter: string;
  readonly previous?: Step;
}

const GOAL = '12345678x';

const start = readFileSync(0, 'utf8').replace(/\s/g, '');
console.log(inversions(start) % 2 === 1 ? 'unsolvable' : pathTo(search(start)));

function inversions(board: string): number {
  const tiles = board.replace('x', '');
  let count = 0;
  for (let later = 1; later < 8; later++) {
    for (let earlier = 0; earlier < later; earlier++) if (tiles[earlier] > tiles[later]) count++;
  }
  return count;
}

function search(board: string): Step {
  const expanded = new Set<string>();
  /** The steps that wait to be expanded, by f. */
  const open: Step[][] = [];
  let f = manhattan(board);
  open[f] = [{ board, moves: 0, letter: '' }];
  for (;;) {
    while (!open[f]?.length) f++;
    const step = open[f].pop() as Step;
    if (step.board === GOAL) return step;
    if (expanded.has(step.board)) continue;
    expanded.add(step.board);
    const moves = step.moves + 1;
    for (const [letter, next] of neighbours(step.board)) {
      const nextF = moves + manhattan(next);
      open[nextF] ??= [];
      open[nextF].push({ board: next, moves, letter, previous: step });
    }
  }
}

function pathTo(step: Step): string {
  return step.previous ? pathTo(step.previous) + step.letter : '';
}

function neighbours(board: string): [letter: string, board: string][] {
  const blank = board.indexOf('x');
  const result: [string, string][] = [];
  if (blank >= 3) result.push(['u', swap(board, blank - 3, blank)]);
  if (blank < 6) result.push(['d', swap(board, blank, blank + 3)]);
  if (blank % 3 > 0) result.push(['l', swap(board, blank - 1, blank)]);
  if (blank % 3 < 2) result.push(['r', swap(board, blank, blank + 1)]);
  return result;
}

function swap(board: string, low: number, high: number): string {
  return board.slice(0, low) + board[high] + board.slice(low + 1, high) + board[low] + board.slice(high + 1);
}

/** A move brings one tile one cell nearer at best, so this never exceeds the moves that remain. */
function manhattan(board: string): number {
  let sum = 0;
  for (let cell = 0; cell < 9; cell++) {
    if (board[cell] === 'x') continue;
    const home = Number(board[cell]) - 1;
    sum += Math.abs(Math.floor(cell / 3) - Math.floor(home / 3)) + Math.abs((cell % 3) - (home % 3));
  }
  return sum;
}
