import { expect, it } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { judgeIn } from '../../testing/launcher.ts';
import { printing, SUM } from '../../testing/two-numbers.ts';

const c = (body) => `#include <stdio.h>\nint main(void) { ${body} }`;

it('passes input and all output through, for a file that points to no problem', async () => {
  const cwd = folderWith({
    'a.c': c(
      'int n; scanf("%d", &n); for (int i = 0; i < n; i++) printf("%d\\n", i), fprintf(stderr, "e%d\\n", i);',
    ),
  });
  const { stdout, stderr, exitCode } = await judgeIn(cwd, ['exec', 'a.c'], { input: '20000' });
  expect(stdout.split('\n')).toEqual(Array.from({ length: 20_000 }, (_, i) => `${i}`));
  expect(stderr).toMatch(/^e0\n[\s\S]*\ne19999\ntime [\d.]+ m?s · memory [\d.]+ MiB$/);
  expect(exitCode).toBe(0);
});

it("runs a case of the file's problem", async () => {
  const cwd = folderWith({ ...SUM, 'sum.c': printing('a + b') });
  expect((await judgeIn(cwd, ['exec', 'sum.c', '--case', 'large'])).stdout).toBe('70');
});

it('gives piped input as the named file, and prints the named output', async () => {
  const cwd = folderWith({
    'problems/p/problem.yaml': 'inputFile: p.in\noutputFile: p.out',
    'a.c': c('freopen("p.in", "r", stdin); freopen("p.out", "w", stdout); putchar(getchar() + 1);'),
  });
  expect((await judgeIn(cwd, ['exec', 'p', 'a.c'], { input: 'a' })).stdout).toBe('b');
});

it.each([
  ['return 3;', /Runtime Error: .*3/],
  ['for (volatile long i = 0; i < 20000000000; i++);', /Time Limit Exceeded/],
  ['oops', /a\.c:2:[\s\S]*Compil/],
])('tells on stderr how "%s" failed', async (body, told) => {
  const run = await judgeIn(folderWith({ 'a.c': c(body) }), ['exec', 'a.c', '--time-limit', '50ms']);
  expect(run).toMatchObject({ exitCode: 1, stdout: '', stderr: expect.stringMatching(told) });
});
