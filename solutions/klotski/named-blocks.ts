// expect: MLE or TLE
//
// Breadth-first search in which a state says where each letter is. The answers are right.
//
// The mistake: two boards that differ only in which single block is which count as different. The classic opening
// has four singles and four upright blocks, so each of its 25,955 positions has up to 4! × 4! states.
import { boardOf, EXIT, LARGE, LONGEST_MOVE, NONE, readLetters, slidesOf } from '../common/blocks.ts';

const letters = readLetters();
const shapes = new Map(boardOf(letters).flatMap((shape, cell) => (shape ? [[letters[cell], shape]] : [])));
/** Each block's letter, at its top left corner. */
const start = letters.replace(/./g, (letter, cell) => (letters.indexOf(letter) === cell ? letter : '.'));
const steps = fewestSlides(1);
console.log(steps < 0 ? '-1' : `${steps} ${fewestSlides(LONGEST_MOVE)}`);

function fewestSlides(mostSteps: number): number {
  const distances = new Map([[start, 0]]);
  for (const [state, distance] of distances) {
    const names = [...state];
    const board = names.map((name) => shapes.get(name) ?? NONE);
    if (board[EXIT] === LARGE) return distance;
    for (const [from, to] of slidesOf(board, mostSteps)) {
      const next = names.with(from, '.').with(to, names[from]).join('');
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return -1;
}
