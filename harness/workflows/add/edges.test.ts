import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { workspaceWith } from '../../testing/judging.ts';
import { loadProblem } from '../../workspace/problems.ts';
import { openWorkspace } from '../../workspace/workspace.ts';
import { judge } from '../judge/judge.ts';
import { verify } from '../verify/verify.ts';
import { add } from './add.ts';
import { addEdges } from './edges.ts';

const FORMAT = 'format: a b\nconstraints:\n  - 0 <= a, b <= 2*10^9\n';
const GROUPS = `${FORMAT}groups:\n  - name: small\n    points: 30\n    constraints:\n      - a, b <= 9\n  - name: all\n`;
const sumIn = (type) =>
  `#include <stdio.h>\nint main() { long long a, b; scanf("%lld %lld", &a, &b); printf("%lld\\n", (long long)(${type})(a + b)); }`;
const [RIGHT, NARROW] = [sumIn('long long'), sumIn('int')];

const workspace = (settings, problem = { 'solution.c': RIGHT }) =>
  workspaceWith({ settings, problem, files: { 'narrow.c': NARROW, 'right.c': RIGHT } });
const judged = async (cwd, problem = 'p') =>
  (await judge({ cwd, problem, solutions: ['narrow.c'] })).solutions[0];
const typing = (text) => async () => ({ input: Buffer.from(text) });

test('the edges are generate lines that catch an overflow, and are added once', async () => {
  const cwd = workspace(FORMAT);
  const { added } = await addEdges({ cwd, problem: 'p' });
  expect(readFileSync(join(cwd, added[0].savedTo), 'utf8')).toMatch(
    /^- name: least\n {2}generate: \{ seed: 1, size: 1, shape: least \}\n/,
  );
  expect((await judged(cwd)).cases.find(({ name }) => name === 'largest-max').verdict).toBe('WA');
  expect((await addEdges({ cwd, problem: 'p' })).added).toEqual([]);
});

test('with no reference, another solution gives the answers, also in a folder outside any workspace', async () => {
  const cwd = folderWith({
    't/problem.yaml': FORMAT,
    't/1.in': '1 2',
    't/1.out': '3',
    'narrow.c': NARROW,
    'right.c': RIGHT,
  });
  await addEdges({ cwd, problem: './t', against: 'right.c' });
  expect((await judged(cwd, './t')).verdict).toBe('WA');
});

test('each group is filled from its own constraints', async () => {
  const cwd = workspace(GROUPS);
  await expect(judged(cwd)).rejects.toThrow('judge add p --edges');
  const { added } = await addEdges({ cwd, problem: 'p' });
  const groupsOf = (wanted) => added.find(({ name }) => name === wanted).groups;
  expect([groupsOf('small-largest-max'), groupsOf('all-largest-max')]).toEqual([['small', 'all'], ['all']]);
  expect((await judged(cwd)).score).toBe(30);
});

test('a new case joins every group whose constraints it meets, and no other', async () => {
  const cwd = workspace(GROUPS);
  expect((await add({ cwd, problem: 'p', read: typing('10 1\n') })).groups).toEqual(['all']);
  expect((await add({ cwd, problem: 'p', read: typing('9 1\n') })).groups).toEqual(['small', 'all']);
  await expect(add({ cwd, problem: 'p', group: 'small', read: typing('11 1\n') })).rejects.toThrow(
    'line 1, column 1: a is 11, which breaks a, b <= 9, in the group small',
  );
});

test("verify finds a case that breaks its group's constraints", async () => {
  const cwd = workspace(GROUPS, {
    'data/small/1.in': '1 10',
    'data/small/1.out': '11',
    'data/all/2.in': '1 10',
    'data/all/2.out': '11',
  });
  const [{ faults }] = (await verify({ cwd, problems: ['p'] })).problems;
  expect(faults).toMatchObject([{ check: 'input', message: expect.stringContaining('small/1') }]);
});

test('a hand-written validator filters what the format generates', async () => {
  const validator = `import { validator } from 'practice-judge/kit';
export default validator((input) => { input.require(input.int() > input.intLine(), 'a must be greater'); });`;
  const cwd = workspace(FORMAT, { 'validator.ts': validator });
  await addEdges({ cwd, problem: 'p' });
  expect(loadProblem(openWorkspace({ cwd }), 'p', []).cases.length).toBeGreaterThan(2);
  expect((await verify({ cwd, problems: ['p'] })).problems[0].faults).toEqual([]);
});
