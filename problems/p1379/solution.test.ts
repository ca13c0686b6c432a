import { expect, test } from 'vitest';
import { packageRoot } from '../../harness/platform/locations.ts';
import { folderWith } from '../../harness/testing/folders.ts';
import { judge } from '../../harness/workflows/judge/judge.ts';
import generator from './generator.ts';
import { boardsAt } from './layers.ts';
import validator from './validator.ts';

const DEPTHS = Array.from({ length: 31 }, (_, depth) => depth);

test("the generator's breadth-first search finds the known counts", () => {
  const counts = DEPTHS.map((depth) => boardsAt(depth).length);
  expect(counts.reduce((sum, count) => sum + count)).toBe(181_440);
  expect(counts.reduce((sum, count, depth) => sum + count * depth, 0)).toBe(3_901_468);
  expect(boardsAt(30)).toHaveLength(148);
  expect(boardsAt(30)).toContain('057628341');
  expect(boardsAt(31)).toEqual([]);
});

test('the reference agrees with that search at every depth', async () => {
  const files = DEPTHS.flatMap((depth) => [
    [`${depth}.in`, generator.call(1, depth)],
    [`${depth}.out`, `${depth}\n`],
  ]);
  const problem = folderWith(Object.fromEntries(files));
  const report = await judge({
    root: packageRoot,
    problem,
    solutions: [`${import.meta.dirname}/solution.ts`],
  });
  expect(report.solutions[0].cases.map(({ verdict }) => verdict)).toEqual(DEPTHS.map(() => 'AC'));
});

test('the validator takes solvable boards, and refuses them once two tiles are swapped', () => {
  for (const board of DEPTHS.flatMap((depth) => boardsAt(depth).slice(0, 10))) {
    const swapped = board.replace(/[12]/g, (tile) => (tile === '1' ? '2' : '1'));
    expect(validator.call(`${board}\n`)).toBeUndefined();
    expect(validator.call(`${swapped}\n`)?.reason).toContain('cannot be solved');
  }
});

test.each([
  ['012345678', 'cannot be solved'],
  ['23184765', 'nine digits'],
  ['123804766', '5 is missing'],
])('the validator refuses %s', (board, reason) => {
  expect(validator.call(`${board}\n`)?.reason).toContain(reason);
});
