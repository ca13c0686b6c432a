import { describe, expect, it } from 'vitest';
import { cProgram, judgeFirst, workspaceWith } from '../../testing/judging.ts';
import { lacks } from '../../testing/tools.ts';
import { judge } from './judge.ts';

const OBEDIENT = cProgram(`scanf("%63s", word);
  if (IS("wrong")) puts("1 3");
  if (IS("spaced")) puts("1  2");
  if (IS("short")) puts("1");
  if (IS("long")) puts("1 2\\n3");
  if (IS("slow")) burn(5000);
  if (IS("late")) burn(350);
  for (int i = 0; IS("greedy") && i < 100; i++) {
    volatile char *block = malloc(1 << 20);
    for (int at = 0; at < 1 << 20; at += 4096) block[at] = 1;
  }
  for (int i = 0; IS("loud") && i < 1000000; i++) puts("1 2");
  if (IS("crash")) raise(SIGFPE);
  if (IS("right") || IS("late") || IS("code")) puts("1 2 \\r\\n");
  if (IS("code")) return 3;`);

const casesOf = (...modes) => Object.fromEntries(modes.map((mode, i) => [`${i + 1}`, [mode, '1 2']]));
const files = { 'a.c': OBEDIENT };

describe.skipIf(lacks('gcc'))('a verdict', () => {
  it.each([
    ['right', 'AC', /^$/],
    ['spaced', 'PE', /^line 1: /],
    ['wrong', 'WA', /^line 1: /],
    ['silent', 'WA', /^line 1: /],
    ['short', 'WA', /^line 1: /],
    ['long', 'WA', /^line 2: /],
    ['slow', 'TLE', /stopped past the limit of 300 ms/],
    ['greedy', 'MLE', /more than 32 MiB/],
    ['loud', 'OLE', /more than 1 MiB/],
    ['crash', 'RE', /SIGFPE/],
    ['code', 'RE', /3/],
  ])('of a %s program is %s', async (mode, verdict, message) => {
    const settings = 'timeLimit: 300ms\nmemoryLimit: 32MiB\noutputLimit: 1MiB';
    const { solution, cases } = await judgeFirst({ settings, cases: casesOf(mode), files });
    expect(solution.verdict).toBe(verdict);
    expect(cases[1].message ?? '').toMatch(message);
  });

  it('is CE, with the compiler’s words, for a program that does not build', async () => {
    const { solution } = await judgeFirst({ cases: casesOf('right'), files: { 'a.c': 'int main( {' } });
    expect(solution).toMatchObject({ verdict: 'CE', cases: [], message: expect.stringContaining('a.c:1') });
  });

  it('is that of the first failing case, in case order', async () => {
    const { solution } = await judgeFirst({ cases: casesOf('right', 'late', 'crash', 'wrong'), files });
    expect(solution).toMatchObject({ verdict: 'RE', passed: 2 });
    expect(solution.cases.map(({ name }) => name)).toEqual(['1', '2', '3', '4']);
  });

  it('shows the time of a near miss', async () => {
    const { cases } = await judgeFirst({ cases: casesOf('late', 'right'), files }, { timeLimitMs: 300 });
    expect(cases[1]).toMatchObject({ verdict: 'TLE', message: expect.stringMatching(/^finished, but over/) });
    expect(cases[1].cpuMs).toBeGreaterThanOrEqual(350);
  });

  it('is never AC without an answer to check against', async () => {
    const { solution } = await judgeFirst({ cases: { open: ['right'] }, files });
    expect(solution).toMatchObject({ verdict: 'UNCHECKED', passed: 0 });
  });

  it('rests on the reference’s answer where the case states none, and is JE if the reference fails', async () => {
    const reference = cProgram('scanf("%63s", word); if (IS("short")) return 1; puts("1 2");');
    const { verdicts, cases } = await judgeFirst({
      cases: { right: ['right'], wrong: ['wrong'], short: ['short'] },
      problem: { 'solution.c': reference },
      files,
    });
    expect(verdicts).toEqual({ right: 'AC', wrong: 'WA', short: 'JE' });
    expect(cases.short.message).toContain('the reference (solution.c) gives no answer');
  });
});

describe.skipIf(lacks('gcc'))('skipping', () => {
  const setup = { settings: 'timeLimit: 50ms', cases: casesOf('slow', 'wrong', 'slow', 'right'), files };

  it.each([
    [{ jobs: 1 }, ['TLE', 'WA', 'TLE', 'SKIPPED']],
    [{ jobs: 4 }, ['TLE', 'WA', 'TLE', 'SKIPPED']],
    [{ keepGoing: true }, ['TLE', 'WA', 'TLE', 'AC']],
    [{ bail: true, jobs: 4 }, ['TLE', 'SKIPPED', 'SKIPPED', 'SKIPPED']],
  ])('with %j gives %j', async (options, verdicts) => {
    expect(Object.values((await judgeFirst(setup, options)).verdicts)).toEqual(verdicts);
  });
});

describe.skipIf(lacks('gcc'))('subtasks', () => {
  const cases = casesOf('right', 'right', 'wrong', 'right', 'right');

  it('score all-or-nothing or summed, and only after the groups that they need', async () => {
    const settings = `groups:
      - { name: easy, points: 10, cases: [1] }
      - { name: whole, points: 20, cases: [2, 3] }
      - { name: summed, points: 30, scoring: sum, needs: easy, cases: [2, 3, 4] }
      - { name: blocked, points: 40, needs: whole, cases: [5] }`;
    const { solution, report } = await judgeFirst({ settings, cases, files });
    expect(solution.groups.map(({ score }) => score)).toEqual([10, 0, 20, 0]);
    expect([solution.verdict, solution.score, report.maxScore]).toEqual(['WA', 30, 100]);
  });

  it('give no score where --bail skipped a case that could have earned some', async () => {
    const settings = 'groups: [{ name: all, points: 100, scoring: sum, cases: "*" }]';
    expect((await judgeFirst({ settings, cases, files }, { bail: true })).solution.score).toBeNull();
  });

  it.each([
    ['score 80', true],
    ['score 90..100', false],
  ])('hold a variant to "expect: %s"', async (declared, asDeclared) => {
    const { solution } = await judgeFirst({
      settings: 'groups: [{ name: all, points: 100, scoring: sum, cases: "*" }]',
      cases,
      files: { 'a.c': `// expect: ${declared}\n${OBEDIENT}` },
    });
    expect(solution).toMatchObject({ score: 80, asDeclared });
  });
});

it.skipIf(lacks('gcc'))(
  "gives the reference's answer to one solution after another's run for it was cancelled",
  async () => {
    const cwd = workspaceWith({
      cases: { stated: ['1', '1'], open: ['2'] },
      problem: { 'solution.c': cProgram('burn(200); putchar(getchar());') },
      files: { 'wrong.c': cProgram('burn(50);'), 'right.c': cProgram('putchar(getchar());') },
    });
    const options = { cwd, problem: 'p', jobs: 4 };
    await judge({ ...options, cases: ['stated'] });
    const { solutions } = await judge({ ...options, solutions: ['wrong.c', 'right.c'], bail: true });
    expect(solutions.map(({ verdict }) => verdict)).toEqual(['WA', 'AC']);
  },
);
