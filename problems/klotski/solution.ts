// Breadth-first search over packed boards: once with steps as the edges, and once with whole moves.
//
// The work is in choosing the state. Blocks of one shape are interchangeable, so a board only says which shape has
// its top left corner in each cell. That is 20 digits in base 5, which one number holds exactly, and a slide
// just carries one digit to another place. The exit is central, so a board and its mirror image are equally far
// from it, and the smaller of their two numbers stands for both.
//
// Cost: O(B) for the B boards reached. At most 175,580 are connected, and the mirror halves that.
import { readFileSync } from 'node:fs';
import {
  type Board,
  boardOf,
  CELLS,
  columnOf,
  EXIT,
  LARGE,
  movesOf,
  type Slide,
  stepsOf,
  WIDTHS,
} from './board.ts';

/** WORTH[shape][corner] is what a block adds to its board's number, and MIRRORED to the mirror image's. */
const WORTH = WIDTHS.map((_, shape) => CELLS.map((corner) => shape * 5 ** corner));
const MIRRORED = WIDTHS.map((width, shape) =>
  CELLS.map((corner) => {
    const rowStart = corner - columnOf(corner);
    const mirroredColumn = 4 - width - columnOf(corner);
    return shape * 5 ** (rowStart + mirroredColumn);
  }),
);

const start = boardOf(readFileSync(0, 'utf8').replace(/\s/g, ''));
const steps = fewestSlides(stepsOf);
console.log(steps < 0 ? '-1' : `${steps} ${fewestSlides(movesOf)}`);

function fewestSlides(slidesOf: (board: Board) => Slide[]): number {
  let layer = [Math.min(pack(start, WORTH), pack(start, MIRRORED))];
  const seen = new Set(layer);
  for (let slides = 0; layer.length > 0; slides++) {
    const nextLayer: number[] = [];
    for (const packed of layer) {
      const board = unpack(packed);
      if (board[EXIT] === LARGE) return slides;
      const image = pack(board, MIRRORED);
      for (const { from, to } of slidesOf(board)) {
        const shape = board[from];
        const next = Math.min(
          packed - WORTH[shape][from] + WORTH[shape][to],
          image - MIRRORED[shape][from] + MIRRORED[shape][to],
        );
        if (seen.has(next)) continue;
        seen.add(next);
        nextLayer.push(next);
      }
    }
    layer = nextLayer;
  }
  return -1;
}

function pack(board: Board, worth: readonly (readonly number[])[]): number {
  return board.reduce((sum, shape, corner) => sum + worth[shape][corner], 0);
}

function unpack(packed: number): Board {
  const board: number[] = [];
  for (let rest = packed; board.length < 20; ) {
    const higher = Math.floor(rest / 5);
    // `| 0` keeps the digit a small integer, which is quicker to index with.
    board.push((rest - 5 * higher) | 0);
    rest = higher;
  }
  return board;
}
