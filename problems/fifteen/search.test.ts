import { expect, test } from 'vitest';
import { packageRoot } from '../../harness/platform/locations.ts';
import { folderWith } from '../../harness/testing/folders.ts';
import { judge } from '../../harness/workflows/judge/judge.ts';
import { GOAL, NEIGHBOURS } from './board.ts';
import generator from './generator.ts';
import { patternDatabase } from './pattern-database.ts';
import { fewestMoves } from './search.ts';
import validator from './validator.ts';

/** Boards as 16 hex digits, with their cost from `goal`. A dot is a tile that moves for free. */
function costsFrom(goal, limit = Infinity) {
  const costs = new Map([[goal, 0]]);
  for (let cost = 0, layer = [goal]; layer.length > 0 && cost < limit; cost++) {
    const further = [];
    for (const board of layer) {
      for (const cell of NEIGHBOURS[board.indexOf('0')]) {
        const next = [...board].with(board.indexOf('0'), board[cell]).with(cell, '0').join('');
        const isFree = board[cell] === '.';
        if (costs.get(next) <= cost + Number(!isFree)) continue;
        costs.set(next, cost + Number(!isFree));
        (isFree ? layer : further).push(next);
      }
    }
    layer = further.filter((board) => costs.get(board) > cost);
  }
  return costs;
}

test('a database holds the least cost over all places of the blank, even where the tiles wall it in', () => {
  const expected = new Uint8Array(16 ** 3);
  const costliestFirst = [...costsFrom('01..45..........')].sort(([, one], [, other]) => other - one);
  for (const [board, cost] of costliestFirst) {
    expected[board.indexOf('1') + 16 * board.indexOf('4') + 256 * board.indexOf('5')] = cost;
  }
  expect(patternDatabase([1, 4, 5])).toEqual(expected);
});

test('the search agrees with breadth-first search on every board within 9 moves', () => {
  const costs = costsFrom('0123456789abcdef', 9);
  const found = [...costs.keys()].map((board) => fewestMoves([...board].map((tile) => parseInt(tile, 16))));
  expect(found).toEqual([...costs.values()]);
});

test('generated boards are as deep as asked, by an estimate that uses no database', async () => {
  const sizes = [0, 1, 32, 33, 40];
  const files = sizes.flatMap((size) => [
    [`${size}.in`, generator.call(size, size)],
    [`${size}.out`, `${size}\n`.repeat(3)],
  ]);
  const problem = folderWith(Object.fromEntries(files));
  const solutions = [`${packageRoot}/solutions/fifteen/linear-conflicts.ts`];
  const report = await judge({ root: packageRoot, problem, solutions, timeLimitMs: 15_000 });
  expect(report.solutions[0].cases.map(({ verdict }) => verdict)).toEqual(sizes.map(() => 'AC'));
});

test.each([
  [`1\n${GOAL.with(1, 2).with(2, 1).join(' ')}`, 'cannot be solved'],
  [`1\n${GOAL.toReversed().join(' ')}`, 'more than 55 moves'],
  [`1\n${GOAL.with(1, 2).join(' ')}`, '"2" appears twice'],
  [`2\n${GOAL.join(' ')}`, 'the end of the input'],
  ['5', 'from 1 to 4'],
])('the validator refuses %j', (input, reason) => {
  expect(validator.call(`${input}\n`)?.reason).toContain(reason);
});
