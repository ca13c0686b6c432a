import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { judgeIn } from '../../testing/launcher.ts';
import { SUM } from '../../testing/two-numbers.ts';
import { bundleSolution } from '../../workflows/practice/bundle.ts';

const FILES = {
  ...SUM,
  'solutions/sum/_add.ts': 'export const add = (a: number, b: number): number => a + b;',
  'solutions/sum/mine.ts': `#!/usr/bin/env tsx
import { readFileSync } from 'node:fs';
import { add } from './_add.ts';
const [a, b] = readFileSync(0, 'utf8').split(' ').map(Number);
console.log(add(a, b));`,
  'solutions/sum/other.c': '',
};

it('prints a script that runs by itself', async () => {
  const { stdout } = await judgeIn(folderWith(FILES), ['bundle', 'sum', 'mine']);
  const cwd = folderWith({ 'pasted.js': String(stdout) });
  expect((await execa(process.execPath, ['pasted.js'], { cwd, input: '20 22' })).stdout).toBe('42');
});

it("overwrites an earlier bundle, and never the user's work", async () => {
  const cwd = folderWith(FILES);
  const bundleTo = async (file: string) =>
    (await judgeIn(cwd, ['bundle', 'sum', 'mine', '-o', file])).exitCode;
  expect([
    await bundleTo('out.js'),
    await bundleTo('out.js'),
    await bundleTo('solutions/sum/mine.ts'),
  ]).toEqual([0, 0, 2]);
  expect(readFileSync(join(cwd, 'out.js'), 'utf8')).toContain('console.log(add(a, b))');
  expect(readFileSync(join(cwd, 'solutions/sum/mine.ts'), 'utf8')).toBe(FILES['solutions/sum/mine.ts']);
});

it.each([
  ['other', 'other.c is neither TypeScript nor JavaScript'],
  ['all', '"all" names 2 solutions. Choose one, such as other.c.'],
])('refuses "%s"', async (solution, message) => {
  await expect(bundleSolution({ cwd: folderWith(FILES), problem: 'sum', solution })).rejects.toThrow(message);
});
