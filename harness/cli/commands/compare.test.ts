import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { judgeIn, judgeJson } from '../../testing/launcher.ts';
import { lacks } from '../../testing/tools.ts';

const printing = (text) => `#include <stdio.h>\nint main(void) { puts("${text}"); return 0; }\n`;
const FILES = {
  'problems/one/cases.yaml': '- {name: only, input: "0", output: "1"}\n',
  'solutions/one/a.c': printing(1),
  'solutions/one/b.c': printing(1),
  'solutions/one/wrong.c': `// expect: WA\n${printing(2)}`,
};

describe.skipIf(lacks('gcc'))('judge compare', () => {
  it('prints one JSON document, writes both files, and lets a variant fail as it declares', async () => {
    const cwd = folderWith(FILES);
    const { json, exitCode } = await judgeJson(cwd, [
      'compare',
      'one',
      '--rounds',
      '6',
      '--html',
      '报告/a b.html',
      '--csv',
      'marks.csv',
    ]);
    expect(exitCode).toBe(0);
    const figure = expect.any(Number);
    expect(json).toMatchObject({
      schemaVersion: 1,
      solutions: [
        { timing: { standing: 'baseline' } },
        { timing: { rounds: 6, medianCpuMs: figure, ratio: figure, interval: [figure, figure] } },
        { verdict: 'WA', timing: null },
      ],
    });
    expect(readFileSync(join(cwd, '报告/a b.html'), 'utf8')).toContain('Every round');
    expect(readFileSync(join(cwd, 'marks.csv'), 'utf8')).toContain('"wrong.c","C","WA"');
  });

  it('exits with 1 when a solution that was named is rejected', async () => {
    const { stdout, exitCode } = await judgeIn(folderWith(FILES), ['compare', 'one', 'a', 'wrong']);
    expect([stdout, exitCode]).toEqual([expect.stringContaining('Only a.c is accepted'), 1]);
  });

  it.each([
    ['solutions/one/a.c', 'the name does not end in .html'],
    ['solutions', 'that is a folder'],
    ['solutions/one/a.c/report.html', 'cannot write there'],
  ])('refuses --html %s before it judges', async (path, reason) => {
    const cwd = folderWith(FILES);
    const { stdout, stderr, exitCode } = await judgeIn(cwd, ['compare', 'one', '--html', path]);
    expect([stdout, stderr, exitCode]).toEqual(['', expect.stringContaining(reason), 2]);
    expect(readFileSync(join(cwd, 'solutions/one/a.c'), 'utf8')).toBe(printing(1));
  });

  it('writes the page for a plain run too', async () => {
    const cwd = folderWith(FILES);
    expect((await judgeIn(cwd, ['one', 'wrong', '--html', 'run.html'])).exitCode).toBe(1);
    expect(readFileSync(join(cwd, 'run.html'), 'utf8')).toContain('wrong.c on only');
  });
});
