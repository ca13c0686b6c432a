import { describe, expect, it } from 'vitest';
import { cProgram, judgeFirst } from '../../../testing/judging.ts';
import { lacks } from '../../../testing/tools.ts';

/** Prints each number. 13 is wrong, 66 crashes, 99 spins; after an 8, a 7 is wrong and a 6 crashes. */
const fussy = (framing) =>
  cProgram(`int n, left = 1000, saw8 = 0;
    ${framing === 'count' ? 'scanf("%d", &left);' : ''}
    while (left-- && scanf("%d", &n) == 1 && n) {
      if (n == 66 || (n == 6 && saw8)) abort();
      if (n == 99) burn(5000);
      printf("%d\\n", n + (n == 13 || (n == 7 && saw8)));
      saw8 |= n == 8;
    }`);

const FRAMES = {
  count: (lines) => [lines.length, ...lines],
  sentinel: (lines) => [...lines, 0],
  eof: (lines) => lines,
};

describe.skipIf(lacks('gcc'))('the sub-case at fault', () => {
  it.each([
    ['count', [1, 2, 13, 4], 'WA', 3, false],
    ['sentinel', [1, 2, 13, 4], 'WA', 3, false],
    ['eof', [1, 2, 3, 13], 'WA', 4, false],
    ['count', [1, 2, 3, 66, 5], 'RE', 4, false],
    ['sentinel', [1, 99, 3], 'TLE', 2, false],
    ['count', [7, 8, 7, 1], 'WA', 3, true],
    ['sentinel', [6, 1, 8, 6, 1], 'RE', 4, true],
  ])('framed by %s, %j is %s at %i', async (framing, numbers, verdict, subcase, onlyAfterOthers) => {
    const { cases } = await judgeFirst({
      settings: `timeLimit: 100ms\nsubcases: { framing: ${framing} }`,
      cases: { a: [FRAMES[framing](numbers).join('\n'), numbers.join('\n')] },
      files: { 'a.c': fussy(framing) },
    });
    expect(cases.a).toMatchObject({ verdict, subcase });
    expect(cases.a.detail.input.text).toBe(`${numbers[subcase - 1]}\n`);
    const needed = numbers.slice(onlyAfterOthers ? 0 : subcase - 1, subcase);
    expect(cases.a.detail.reproducingInput.text).toBe(`${FRAMES[framing](needed).join('\n')}\n`);
    expect(cases.a.detail.onlyAfterOthers ?? false).toBe(onlyAfterOthers);
  });

  it('is found among sub-cases of varying length', async () => {
    const sums = cProgram(`int t, n, x; scanf("%d", &t);
      while (t--) { int sum = 0; for (scanf("%d", &n); n--; sum += abs(x)) scanf("%d", &x); printf("%d\\n", sum); }`);
    const { cases } = await judgeFirst({
      settings: 'subcases: { framing: count, inputLines: 1 + $1 }',
      cases: { a: ['3\n3\n1\n2\n3\n2\n5\n-1\n1\n9', '6\n4\n9'] },
      files: { 'a.c': sums },
    });
    expect(cases.a).toMatchObject({ verdict: 'WA', subcase: 2, detail: { input: { text: '2\n5\n-1\n' } } });
  });
});
