import { expect, it } from 'vitest';
import { workspaceWith } from '../../testing/judging.ts';
import { judge } from '../judge/judge.ts';
import { stress } from '../stress/stress.ts';
import { add } from './add.ts';

const program = (answer) =>
  `const n = parseInt(require('fs').readFileSync(0, 'utf8')); console.log(${answer});`;
const workspace = () =>
  workspaceWith({
    settings:
      'sizes: { min: 9, max: 9 }\ngroups: [{ name: easy, points: 30, cases: a }, { name: hard, cases: b }]',
    cases: { a: ['1', '1'], b: ['2', '4'] },
    problem: { 'solution.js': program('n * n'), 'generator.js': 'console.log(process.argv[3]);' },
    files: {
      'mine.js': program('n < 9 ? n * n : 0'),
      'double.js': program('2 * n'),
      'slow.js': program('n * n'),
    },
  });
const judged = async (cwd) => (await judge({ cwd, problem: 'p', solutions: ['mine.js'] })).solutions[0];
const reading = (text) => async () => ({ input: Buffer.from(text) });

it.each([
  ['in a YAML file', '9\n'],
  ['as a pair of files', `9\n${'0\n'.repeat(9000)}`],
])('counts a case that is saved %s towards the group that was named', async (_, text) => {
  const cwd = workspace();
  expect((await add({ cwd, problem: 'p', group: 'Hard', read: reading(text) })).groups).toEqual(['hard']);
  expect(await judged(cwd)).toMatchObject({ verdict: 'WA', score: 30 });
});

it('refuses a group that the problem does not have', async () => {
  await expect(add({ cwd: workspace(), problem: 'p', group: 'hrad', read: reading('9') })).rejects.toThrow(
    '"hard"',
  );
});

it('counts a counterexample towards its group, or says that it earns nothing', async () => {
  const [grouped, plain, codes] = [workspace(), workspace(), []];
  const options = { problem: 'p', solution: 'mine.js', against: 'slow.js', seed: 1 };
  await stress({ ...options, cwd: grouped, group: 'easy' });
  expect(await judged(grouped)).toMatchObject({ score: 70 });
  await stress({ ...options, cwd: plain, onEvent: (event) => codes.push(event.code) });
  expect(codes).toContain('case-in-no-group');
  expect(await judged(plain)).toMatchObject({ score: 100, ungroupedFailures: ['stress-1'] });
});

it('saves no answer from a brute force that fails a stated case', async () => {
  const cwd = workspace();
  await expect(stress({ cwd, problem: 'p', solution: 'slow.js', against: 'double.js' })).rejects.toThrow(
    'double.js fails the case "a"',
  );
  expect((await judged(cwd)).cases).toHaveLength(2);
});
