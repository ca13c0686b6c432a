// The board of klotski, and the rules by which its blocks slide. Cells are numbered 0 to 19, row by row.
import { readFileSync } from 'node:fs';

/** For each cell, the shape of the block whose top left corner lies there, or NONE. Blocks have no names. */
export type Board = readonly number[];

/** A block's corner, before and after. */
export type Slide = readonly [from: number, to: number];

export const [NONE, SINGLE, FLAT, UPRIGHT, LARGE] = [0, 1, 2, 3, 4];
export const WIDTHS: readonly number[] = [0, 1, 2, 1, 2];
const HEIGHTS: readonly number[] = [0, 1, 1, 2, 2];

export const CELLS: readonly number[] = Array.from({ length: 20 }, (_, cell) => cell);
/** Where the large block's corner must go. */
export const EXIT = 13;
/** With two empty cells, no block gets further than this many steps in one move. */
export const LONGEST_MOVE = 2;

/** COVERS[shape][corner] has a bit for each cell under such a block. It is 0 if the block would stick out. */
export const COVERS: readonly (readonly number[])[] = [0, 0b1, 0b11, 0b1_0001, 0b11_0011].map((bits, shape) =>
  CELLS.map((cell) =>
    (cell % 4) + WIDTHS[shape] <= 4 && (cell >> 2) + HEIGHTS[shape] <= 5 ? bits << cell : 0,
  ),
);

const BESIDE = CELLS.map((from) =>
  CELLS.filter((to) => Math.abs((from >> 2) - (to >> 2)) + Math.abs((from % 4) - (to % 4)) === 1),
);

/** The 20 characters of the input. */
export function readLetters(): string {
  return readFileSync(0, 'utf8').replace(/\s/g, '');
}

export function boardOf(letters: string): Board {
  return Array.from(letters, (letter, cell) => {
    if (letter === '.' || letters.indexOf(letter) < cell) return NONE;
    if (letters[cell + 4] === letter) return letters[cell + 1] === letter ? LARGE : UPRIGHT;
    return letters[cell + 1] === letter ? FLAT : SINGLE;
  });
}

/** Every way for one block to take from 1 to `mostSteps` steps while the others stand still. */
export function slidesOf(board: Board, mostSteps: number): Slide[] {
  let filled = 0;
  for (let cell = 0; cell < 20; cell++) filled |= COVERS[board[cell]][cell];
  const slides: Slide[] = [];
  for (let from = 0; from < 20; from++) {
    if (board[from] === NONE) continue;
    const covers = COVERS[board[from]];
    addSlides(slides, from, from, covers, filled ^ covers[from], mostSteps);
  }
  return slides;
}

function addSlides(
  slides: Slide[],
  from: number,
  at: number,
  covers: readonly number[],
  obstacles: number,
  stepsLeft: number,
): void {
  for (const to of BESIDE[at]) {
    if (to === from || covers[to] === 0 || (covers[to] & obstacles) !== 0) continue;
    slides.push([from, to]);
    if (stepsLeft > 1) addSlides(slides, from, to, covers, obstacles, stepsLeft - 1);
  }
}
