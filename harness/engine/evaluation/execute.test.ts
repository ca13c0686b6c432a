import { describe, expect, it } from 'vitest';
import { cProgram, judgeFirst } from '../../testing/judging.ts';
import { lacks } from '../../testing/tools.ts';
import { withAllowance } from './execute.ts';

const CAT = cProgram('for (int c; (c = getchar()) != EOF; ) putchar(c == 13 || c > 127 ? 63 : c);');

describe.skipIf(lacks('gcc')).each(['native', 'portable'])('on the %s runner', (runner) => {
  it('case files as people save them reach the solution and the checker as clean ones', async () => {
    const saved = {
      crlf: (text) => text.replaceAll('\n', '\r\n'),
      bom: (text) => `\ufeff${text}`,
      unended: (text) => text.trimEnd(),
      cr: (text) => text.replaceAll('\n', '\r'),
    };
    const texts = { small: '1 2\n\n3\n', large: '123456\n'.repeat(80_000) };
    const problem = Object.fromEntries(
      Object.entries(saved).flatMap(([way, save]) =>
        Object.entries(texts).flatMap(([size, text]) => [
          [`data/${size} ${way} 输入.in`, save(text)],
          [`data/${size} ${way} 输入.out`, text],
          [`data/${size} ${way} answer.in`, text],
          [`data/${size} ${way} answer.out`, save(text)],
        ]),
      ),
    );
    const { solution } = await judgeFirst(
      { settings: 'checker: exact', problem, files: { 'cat.c': CAT } },
      { runner },
    );
    expect(solution).toMatchObject({ verdict: 'AC', passed: 16 });
  });

  it('named files take the place of stdin and stdout', async () => {
    const program = cProgram(`fscanf(fopen("task.in", "r"), "%63s", word);
      fputs(word, IS("stdout") ? stdout : fopen("task.out", "w"));`);
    const { verdicts, cases } = await judgeFirst(
      {
        settings: 'inputFile: task.in\noutputFile: task.out',
        cases: { file: ['file', 'file'], stdout: ['stdout', 'stdout'] },
        files: { 'a.c': program },
      },
      { runner, jobs: 1 },
    );
    expect(verdicts).toEqual({ file: 'AC', stdout: 'WA' });
    expect(cases.stdout.message).toBe('the solution must write the file task.out');
  });
});

it('a memory limit below what the runtime needs gets an allowance, which is announced', async () => {
  const notices = [];
  const { solution } = await judgeFirst(
    { settings: 'memoryLimit: 10000K', cases: { a: ['', '1'] }, files: { 'a.js': 'console.log(1)' } },
    { onEvent: (event) => event.type === 'notice' && notices.push(event.message) },
  );
  expect(solution.verdict).toBe('AC');
  expect(notices).toEqual([expect.stringMatching(/JavaScript.* MiB/)]);
});

it('a higher memory limit never gives less memory', () => {
  const given = Array.from(
    { length: 200 },
    (_, memoryKiB) => withAllowance({ memoryKiB }, { memoryAllowanceKiB: 64 }).memoryKiB,
  );
  expect(given).toEqual(given.toSorted((a, b) => a - b));
  expect([given[10], given[128]]).toEqual([74, 128]);
});
