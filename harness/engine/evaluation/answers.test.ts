import { describe, expect, it } from 'vitest';
import { judgeFirst } from '../../testing/judging.ts';

const writes = (text) => `require('fs').writeFileSync('sum.out', '${text}');`;

describe('an answer from the reference', () => {
  const setup = { settings: 'outputFile: sum.out', cases: { one: ['1 2'] } };

  it('is not empty but missing when the reference wrote no output file', async () => {
    const problem = { 'solution.js': 'console.log(3);' };
    const { cases } = await judgeFirst({ ...setup, problem, files: { 'a.js': writes('') } });
    expect(cases.one).toMatchObject({ verdict: 'JE', message: expect.stringContaining('wrote no sum.out') });
  });

  it('is missing too when the reference wrote a file in place of stdout', async () => {
    const { cases } = await judgeFirst({
      cases: setup.cases,
      problem: { 'solution.js': writes('3') },
      files: { 'a.js': '' },
    });
    expect(cases.one).toMatchObject({
      verdict: 'JE',
      message: expect.stringContaining('outputFile: sum.out'),
    });
  });

  it('may be an empty file, which a solution must write too', async () => {
    const problem = { 'solution.js': writes('') };
    expect((await judgeFirst({ ...setup, problem, files: { 'a.js': writes('') } })).verdicts).toEqual({
      one: 'AC',
    });
    expect((await judgeFirst({ ...setup, problem, files: { 'a.js': '' } })).verdicts).toEqual({ one: 'WA' });
  });

  it("is made under the case's own limits", async () => {
    const hungry = 'console.log(Buffer.alloc(150 << 20, 7)[9]);';
    const { verdicts } = await judgeFirst({
      settings: 'memoryLimit: 100MiB\noverrides: [{ cases: large, memoryLimit: 400MiB }]',
      cases: { large: ['1'], small: ['2'] },
      problem: { 'solution.js': hungry },
      files: { 'a.js': 'console.log(7);' },
    });
    expect(verdicts).toEqual({ large: 'AC', small: 'JE' });
  });
});
