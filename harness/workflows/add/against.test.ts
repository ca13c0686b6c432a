import { describe, expect, it } from 'vitest';
import { sumProgram, sumWorkspace } from '../../testing/sum-problem.ts';
import { lacks } from '../../testing/tools.ts';
import { add } from './add.ts';

function addAgainst(brute: string, changes = {}) {
  const cwd = sumWorkspace(changes, { 'brute.c': brute });
  return add({
    cwd,
    problem: 'sum',
    against: 'brute.c',
    read: async () => ({ input: Buffer.from('2\n770 7\n') }),
  });
}

describe.skipIf(lacks('gcc'))('an answer from a brute force', () => {
  it('is saved where there is no reference', async () => {
    const report = await addAgainst(sumProgram({ expect: 'AC' }), { 'solution.c': null });
    expect(report).toMatchObject({ answerFrom: 'against', output: { text: '777\n' } });
  });

  it('is refused if the reference disagrees, or if there is none to be had', async () => {
    await expect(addAgainst(sumProgram({ last: 'if (sum == 777) sum++;' }))).rejects.toThrow('disagrees');
    await expect(addAgainst(sumProgram({ last: 'if (sum == 777) return 1;' }))).rejects.toThrow(
      'gives no answer',
    );
  });
});
