import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { judgeIn, judgeJson } from '../../testing/launcher.ts';

const WORKSPACE = { 'problems/p/problem.yaml': '' };

it('adds a piped board to a shipped problem, and shows it', async () => {
  const cwd = folderWith(WORKSPACE);
  const { stdout, exitCode } = await judgeIn(cwd, ['add', 'P1379'], { input: '123084765\n' });
  expect(stdout).toMatch(/^Added added-1 to cases\/p1379\/added.yaml\s+input +123084765\s+output +1\n/);
  expect(exitCode).toBe(0);
});

it('refuses a board that cannot be solved', async () => {
  const { json, exitCode } = await judgeJson(folderWith(WORKSPACE), ['add', 'p1379'], { input: '012345678' });
  expect(json.error.message).toMatch(/line 1, column 1: .*cannot be solved/);
  expect(exitCode).toBe(2);
});

it('loses nothing when several run at once', async () => {
  const cwd = folderWith({ ...WORKSPACE, '我的 1.txt': 'a\r\n', 'answer.txt': 'b' });
  const runs = await Promise.all([
    judgeJson(cwd, ['add', 'p', '--input', '我的 1.txt', '--output', 'answer.txt']),
    judgeJson(cwd, ['add', 'p', '--input', 'answer.txt', '--output', '-'], { input: 'c' }),
    judgeJson(cwd, ['add', 'p'], { input: 'd' }),
  ]);
  expect(runs.map(({ json }) => json.name).sort()).toEqual(['added-1', 'added-2', 'added-3']);
  const saved = readFileSync(join(cwd, 'cases/p/added.yaml'), 'utf8');
  expect(saved.match(/(?<=^ {4})./gm).sort()).toEqual(['a', 'b', 'b', 'c', 'd']);
});

it.each([
  ['missing.txt', 'missing.txt: cannot be read (no such file or directory)'],
  ['wide.txt', 'wide.txt:1: this is UTF-16'],
])('says what is wrong with --input %s', async (file, message) => {
  const cwd = folderWith({ ...WORKSPACE, 'wide.txt': Buffer.from('\ufeff1 2\r\n', 'utf16le') });
  const { stderr, exitCode } = await judgeIn(cwd, ['add', 'p', '--input', file]);
  expect(stderr).toContain(message);
  expect(exitCode).toBe(2);
});
