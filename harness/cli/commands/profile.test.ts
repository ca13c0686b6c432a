import { describe, expect, it } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { HOT_PROGRAMS } from '../../testing/hot-programs.ts';
import { judgeIn, judgeJson } from '../../testing/launcher.ts';
import { lacks } from '../../testing/tools.ts';

const { source, roundsPerSecond } = HOT_PROGRAMS.C;
const CASES = { 't/a.in': '1\n', 't/a.out': '0\n', 't/b.in': `${20 * roundsPerSecond}\n`, 't/b.out': '0\n' };

describe.skipIf(lacks('gcc', 'addr2line'))('judge profile', () => {
  it('is the command that a TLE ends with, and shows the hot line of that case', async () => {
    const cwd = folderWith({ ...CASES, 'hot.c': source });
    const judged = await judgeIn(cwd, ['./t', 'hot.c', '--time-limit', '100ms']);
    const [, command] = /judge (profile .*--case b.*)$/.exec(judged.stdout.trimEnd());
    const { stdout, exitCode } = await judgeIn(cwd, command.split(' '));
    expect(stdout).toContain('hot.c (C) on b\nTime Limit Exceeded');
    expect(stdout).toMatch(/% +seen +hot\.c:5\n/);
    expect(stdout).toMatch(/% +hot\.c:8 +char \*place = memchr/);
    expect(exitCode).toBe(0);
  });

  it("gives the compiler's words for a solution that does not build", async () => {
    const { json, exitCode } = await judgeJson(folderWith({ ...CASES, 'a.c': 'int main( {' }), [
      'profile',
      './t',
      'a.c',
    ]);
    expect(json).toMatchObject({
      verdict: 'CE',
      case: null,
      message: expect.stringContaining('a.c:1'),
      lines: [],
    });
    expect(exitCode).toBe(1);
  });

  it('refuses a language that has no profiler', async () => {
    const settings = 'languages:\n  shell: { extensions: [.sh], run: [/bin/sh, "{source}"] }\n';
    const cwd = folderWith({ ...CASES, 'problems/.keep': '', 'judge.yaml': settings, 'a.sh': 'echo 0' });
    const { stderr, exitCode } = await judgeIn(cwd, ['profile', './t', 'a.sh']);
    expect(stderr).toContain('no profiler for shell');
    expect(exitCode).toBe(2);
  });
});
