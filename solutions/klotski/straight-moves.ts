// expect: WA
//
// Breadth-first search over boards whose blocks have no names, with the board's digits as its key.
//
// The mistake: a move picks a direction and slides a block as far along it as it likes. But a single block can
// also go round a corner in one move. For the classic opening this gives 90 moves, not 81.
import {
  type Board,
  boardOf,
  EXIT,
  LARGE,
  LONGEST_MOVE,
  NONE,
  readLetters,
  slidesOf,
} from '../common/blocks.ts';

const start = boardOf(readLetters());
const steps = fewestSlides(1);
console.log(steps < 0 ? '-1' : `${steps} ${fewestSlides(LONGEST_MOVE)}`);

function fewestSlides(mostSteps: number): number {
  const seen = new Set([String.fromCharCode(...start)]);
  function isNew(board: Board): boolean {
    const key = String.fromCharCode(...board);
    if (seen.has(key)) return false;
    seen.add(key);
    return true;
  }
  for (let slides = 0, layer = [start]; layer.length > 0; slides++) {
    if (layer.some((board) => board[EXIT] === LARGE)) return slides;
    layer = layer.flatMap((board) =>
      slidesOf(board, mostSteps)
        .filter(([from, to]) => Math.floor(from / 4) === Math.floor(to / 4) || from % 4 === to % 4)
        .map(([from, to]) => board.with(from, NONE).with(to, board[from]))
        .filter(isNew),
    );
  }
  return -1;
}
