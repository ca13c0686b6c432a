import { expect, test } from 'vitest';
import { folderWith } from '../harness/testing/folders.ts';
import { judge } from '../harness/workflows/judge/judge.ts';

async function failureOf(problem, variant, name) {
  const cwd = folderWith({ 'problems/.keep': '' });
  const report = await judge({ cwd, problem, solutions: [variant], cases: [name] });
  return report.solutions[0].cases[0];
}

test.each([
  ['poj3134', 'halve-or-factor', 'sample', 5, '473\n'],
  ['p2324', 'counts-the-gap', 'at-the-limit', 2, '10110\n01111\n01111\n00000\n010*0\n'],
  ['poj3460', 'overestimate', 'one-move', 1, '4\n1 3 2 4\n'],
  ['hdu1560', 'majority', 'against-the-majority', 1, '3\nA\nA\nCA\n'],
])('%s names the sub-case that %s gets wrong', async (problem, variant, name, subcase, text) => {
  expect(await failureOf(problem, variant, name)).toMatchObject({ subcase, detail: { input: { text } } });
});

test("a checker's rejection shows the lines of that sub-case alone", async () => {
  expect(await failureOf('poj2248', 'one-chain-per-number', 'every-n')).toMatchObject({
    subcase: 24,
    detail: {
      input: { text: '77\n' },
      answer: { text: '1 2 4 8 9 17 34 68 77\n' },
      output: { text: '1 2 3 5 7 14 19 38 76 77\n' },
    },
  });
});
