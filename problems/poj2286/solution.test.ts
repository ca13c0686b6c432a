import { expect, test } from 'vitest';
import { packageRoot } from '../../harness/platform/locations.ts';
import { folderWith } from '../../harness/testing/folders.ts';
import { judge } from '../../harness/workflows/judge/judge.ts';
import generator from './generator.ts';
import { placementsAt } from './placements.ts';

// The independent search shares no table with the reference: it reads its lines off the statement's picture.
const PICTURE = ['..a.b..', '..c.d..', 'efghijk', '..l.m..', 'nopqrst', '..u.v..', '..w.x..'];
const cellsOf = (letters) => [...letters].map((letter) => letter.charCodeAt(0) - 97);
const column = (index) => cellsOf(PICTURE.map((row) => row[index]));
const [A, B, G, H] = [column(2), column(4), cellsOf(PICTURE[4]), cellsOf(PICTURE[2])];
const LINES = { A, B, C: H.toReversed(), D: G.toReversed(), E: B.toReversed(), F: A.toReversed(), G, H };
const CENTRE = cellsOf('ghilmpqr');

/** Breadth-first search on whole boards. It meets paths in alphabetical order, so the first is the answer. */
function answerByBfs(line) {
  const paths = new Map([[line.replaceAll(' ', ''), '']]);
  for (const [board, path] of paths) {
    if (CENTRE.every((cell) => board[cell] === board[CENTRE[0]])) {
      return [path || 'No moves needed', board[CENTRE[0]]];
    }
    for (const [letter, cells] of Object.entries(LINES)) {
      const symbols = [...board];
      for (const [place, cell] of cells.entries()) symbols[cell] = board[cells[(place + 1) % 7]];
      const next = symbols.join('');
      if (!paths.has(next)) paths.set(next, path + letter);
    }
  }
}

async function referenceVerdict(boards, answers) {
  const problem = folderWith({
    'boards.in': `${boards.join('\n')}\n0\n`,
    'boards.out': `${answers.flat().join('\n')}\n`,
  });
  const report = await judge({
    root: packageRoot,
    problem,
    solutions: [`${import.meta.dirname}/solution.ts`],
  });
  return report.solutions[0].cases[0];
}

test('the placements at each distance are as many as are known', () => {
  expect(Array.from({ length: 16 }, (_, distance) => placementsAt(distance).length)).toEqual([
    1, 8, 44, 208, 876, 3220, 10498, 30236, 73982, 146466, 208170, 178588, 72941, 10045, 188, 0,
  ]);
});

test('the reference agrees with a search of whole boards, which finds generated boards as deep as asked', async () => {
  const sizes = [0, 1, 2, 3, 4, 5, 5, 5, 5, 5];
  const boards = sizes.flatMap((size, seed) => generator.call(seed, size).split('\n').slice(0, 3));
  const answers = boards.map(answerByBfs);
  const depths = answers.map(([moves]) => (moves === 'No moves needed' ? 0 : moves.length));
  expect(depths.filter((_, index) => index % 3 < 2)).toEqual(sizes.flatMap((size) => [size, size]));
  expect(await referenceVerdict(boards, answers)).toMatchObject({ verdict: 'AC' });
});

test('the reference gives the known answer to a board of 13 moves', async () => {
  const board = '1 3 3 2 2 1 1 2 2 1 1 3 2 2 3 1 3 3 3 1 1 2 3 2';
  expect(await referenceVerdict([board], [['ABBDBCAACGEGA', 3]])).toMatchObject({ verdict: 'AC' });
});
