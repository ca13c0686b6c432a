import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, it } from 'vitest';
import { packageRoot } from '../../platform/locations.ts';
import { folderWith } from '../../testing/folders.ts';
import { cProgram, workspaceWith } from '../../testing/judging.ts';
import { judgeIn, judgeJson } from '../../testing/launcher.ts';
import { lacks } from '../../testing/tools.ts';

const ECHO = cProgram('scanf("%63s", word); puts(word);');

describe.skipIf(lacks('gcc'))('judge <problem> <solution>', () => {
  it('shows the input, the difference, stderr and the command for a failure, from any folder', async () => {
    const root = workspaceWith({
      cases: { fine: ['x', 'x'], 'bad one': ['ABBD', 'ABDB'] },
      files: { '我的 解答/a.c': cProgram('scanf("%63s", word); puts(word); fputs("thinking", stderr);') },
    });
    const { stdout, exitCode } = await judgeIn(join(root, '我的 解答'), ['P', 'a.c']);
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(/input +ABBD\n +expected +ABDB\n +received +ABBD\n {18}\^\n +stderr +thinking/);
    expect(stdout).toMatch(/Wrong Answer +1 of 2 passed/);
    expect(stdout).toContain("Again:  judge P a.c --case 'bad one'");
  });

  it('takes a folder of pairs as a problem, in natural order, and sums up hundreds in a few lines', async () => {
    const pairs = Array.from({ length: 200 }, (_, i) => [`test/${i}.in`, `test/${i}.ans`]).flat();
    const cwd = folderWith({ ...Object.fromEntries(pairs.map((name) => [name, 'x'])), 'a.c': ECHO });
    const { stdout, exitCode } = await judgeIn(cwd, ['./test', 'a.c']);
    expect([exitCode, stdout.split('\n').length < 10]).toEqual([0, true]);
    const { json } = await judgeJson(cwd, ['./test', 'a.c', '--case', '1*']);
    expect(json.solutions[0].cases.slice(0, 3).map(({ name }) => name)).toEqual(['1', '10', '11']);
  });

  it('prints the JSON of the contract, and nothing else', async () => {
    const cwd = workspaceWith({ cases: { a: ['x', 'y'] }, files: { 'a.c': ECHO } });
    const number = expect.any(Number);
    const figures = { cpuMs: number, wallMs: number, memoryKiB: number };
    expect((await judgeJson(cwd, ['p', 'a.c'])).json).toMatchObject({
      schemaVersion: 1,
      problem: 'p',
      sandboxed: expect.any(Boolean),
      solutions: [
        { name: 'a.c', verdict: 'WA', score: null, cases: [{ name: 'a', verdict: 'WA', ...figures }] },
      ],
    });
  });

  it('has colour only where it is wanted', async () => {
    const cwd = workspaceWith({ cases: { a: ['x', 'x'] }, files: { 'a.c': ECHO } });
    const hasColour = async (env) => (await judgeIn(cwd, ['p', 'a.c'], { env })).stdout.includes('\x1b[');
    expect(await hasColour({ NO_COLOR: undefined })).toBe(false);
    expect(await hasColour({ NO_COLOR: undefined, FORCE_COLOR: '1' })).toBe(true);
    expect(await hasColour({ NO_COLOR: '1', FORCE_COLOR: '1' })).toBe(false);
  });

  it('exits 2 with nothing to check, and 3 for a fault of the problem', async () => {
    const unchecked = workspaceWith({ cases: { a: ['x'] }, files: { 'a.c': ECHO } });
    expect((await judgeIn(unchecked, ['p', 'a.c'])).exitCode).toBe(2);
    const broken = workspaceWith({
      cases: { a: ['x', 'x'] },
      problem: { 'checker.c': '!' },
      files: { 'a.c': ECHO },
    });
    expect((await judgeIn(broken, ['p', 'a.c'])).exitCode).toBe(3);
  });
});

describe('a mistake on the command line', () => {
  it.each([
    [['poj2268'], 'poj2286'],
    [['p1379', 'bsf'], '"bfs"'],
    [['p1379', '--case', 'smaple'], '"sample"'],
    [['p1379', '--keep-gong'], '--keep-going'],
    [['p1379', '--time-limit', '2'], '2s or 500ms'],
    [['comapre', 'p1379'], 'judge compare p1379'],
  ])('%j is answered with %s', async (args, advice) => {
    const { stderr, stdout, exitCode } = await judgeIn(folderWith(), args);
    expect([exitCode, stdout]).toEqual([2, '']);
    expect(stderr).toContain(advice);
  });

  it('a flag that npm swallowed is named, with the command that was meant', async () => {
    const { stderr } = await execa('npm', ['run', 'judge', 'p1379', '--case', 'sample'], {
      cwd: packageRoot,
      reject: false,
    });
    expect(stderr).toContain('npm run judge -- p1379 --case sample');
  });
});

it('through npm, paths are relative to where the command was typed', async () => {
  const { stdout } = await execa('npm', ['run', 'judge', '--', 'p1379', './bfs.ts', '--case', 'sample'], {
    cwd: join(packageRoot, 'solutions/p1379'),
  });
  expect(stdout).toContain('Accepted');
});
