import { explainer, type Reader } from 'practice-judge/kit';

/** Stands for the answer `5 or more`. */
const TOO_MANY = 5;

export default explainer({
  explain({ input, output, answer, show }) {
    const fewest = readMoves(answer);
    const claimed = readMoves(output);
    if (claimed === fewest) return undefined;
    if (claimed < fewest) return `${claimed} is too few: this shelf needs ${spelled(fewest)}.`;
    const moves = movesToSort(input.ints(input.int()), fewest);
    if (moves?.length) show('exchange the marked blocks', moves);
    return moves && `${spelled(claimed)} is too many: ${fewest} would have been enough.`;
  },
});

function readMoves(reader: Reader): number {
  const line = reader.line().trim();
  reader.require(
    /^([0-4]|5 or more)$/.test(line),
    'The answer must be a number from 0 to 4, or "5 or more".',
  );
  return Number(line[0]);
}

function spelled(moves: number): string {
  return moves === TOO_MANY ? '5 or more' : `${moves}`;
}

/** The shelf before each move, with its two blocks in brackets. A move mends at most three breaks in the order. */
function movesToSort(shelf: readonly number[], movesLeft: number): string[] | undefined {
  const breaks = [...shelf, shelf.length + 1].filter((book, place) => book !== (shelf[place - 1] ?? 0) + 1);
  if (breaks.length === 0) return [];
  if (breaks.length > 3 * movesLeft) return undefined;
  for (const [left, middle, right] of cutsOf(shelf.length)) {
    const [before, after] = [shelf.slice(0, left), shelf.slice(right)];
    const [first, second] = [shelf.slice(left, middle), shelf.slice(middle, right)];
    const rest = movesToSort(before.concat(second, first, after), movesLeft - 1);
    if (rest)
      return [[...before, `[${first.join(' ')}]`, `[${second.join(' ')}]`, ...after].join(' '), ...rest];
  }
  return undefined;
}

function* cutsOf(books: number): Generator<[left: number, middle: number, right: number]> {
  for (let right = 2; right <= books; right++) {
    for (let middle = 1; middle < right; middle++) {
      for (let left = 0; left < middle; left++) yield [left, middle, right];
    }
  }
}
