import { describe, expect, it } from 'vitest';
import { cProgram, judgeFirst } from '../../testing/judging.ts';
import { lacks } from '../../testing/tools.ts';

/** Prints its input, which tells the checker what to do. */
const files = { 'echo.c': cProgram('scanf("%63s", word); puts(word);') };
const MODES = ['accept', 'reject', 'half', 'crash', 'hang', 'nonsense'];
const cases = Object.fromEntries(MODES.map((mode) => [mode, [mode, 'anything']]));
const SCORED = 'groups: [{ name: all, points: 60, scoring: sum, cases: "*" }]';
const COMMON = 'if (IS("crash")) abort(); if (IS("hang")) sleep(9);';

const CHECKERS = {
  kit: {
    'checker.ts': `import { checker } from 'practice-judge/kit';
      export default checker(({ output }) => {
        const word = output.word();
        if (word === 'reject') output.fail('not a path');
        if (word === 'crash') throw new Error('oops');
        for (const end = Date.now() + 9000; word === 'hang' && Date.now() < end; );
        return { score: word === 'half' ? 0.5 : word === 'nonsense' ? 7 : 1 };
      });`,
  },
  testlib: {
    'words.h': '#define REFUSAL "wrong answer not a path"',
    'checker.c': cProgram(
      `fscanf(fopen(argv[2], "r"), "%63s", word); ${COMMON}
      if (IS("reject")) return fputs(REFUSAL, stderr), 1;
      if (IS("half")) return fputs("points 0.5", stderr), 7;
      if (IS("nonsense")) return 3;`,
      '#include "words.h"',
    ),
  },
  icpc: {
    'checker.c': cProgram(`scanf("%63s", word); ${COMMON} chdir(argv[3]);
      if (IS("reject")) return fputs("not a path", fopen("judgemessage.txt", "w")), 43;
      if (IS("half")) fputs("5", fopen("score.txt", "w"));
      return IS("nonsense") ? 0 : 42;`),
  },
};

describe.skipIf(lacks('gcc'))('a checker', () => {
  it.each(Object.keys(CHECKERS))(
    'on the %s protocol decides, and its own faults are JE',
    async (protocol) => {
      const settings = `${protocol === 'icpc' ? 'protocol: icpc\n' : ''}${SCORED}`;
      const setup = { settings, cases, problem: CHECKERS[protocol], files };
      const sound = await judgeFirst(setup, { cases: MODES.filter((mode) => mode !== 'hang') });
      expect(sound.verdicts).toEqual({
        accept: 'AC',
        reject: 'WA',
        half: protocol === 'icpc' ? 'AC' : 'WA',
        crash: 'JE',
        nonsense: 'JE',
      });
      expect(sound.cases.reject.message).toMatch(/not a path$/);
      expect(sound.cases.half.credit).toBe(0.5);
      expect((await judgeFirst(setup, { cases: ['hang'], programTimeoutMs: 150 })).verdicts.hang).toBe('JE');
    },
  );

  it.each([
    ['checker.c', 'int main( {'],
    ['checker.ts', 'export default ('],
    ['checker.ts', 'export const nothing = 1;'],
  ])('that is broken is JE, and named (%s: %s)', async (name, text) => {
    const { cases: results } = await judgeFirst({
      cases: { a: ['a', 'a'] },
      problem: { [name]: text },
      files,
    });
    expect(results.a).toMatchObject({ verdict: 'JE', message: expect.stringContaining(name) });
  });

  it.skipIf(lacks('python3'))(
    'in Python that throws is JE, though it exits as a wrong answer does',
    async () => {
      const { verdicts } = await judgeFirst({
        cases: { a: ['a', 'a'] },
        problem: { 'checker.py': '1 / 0' },
        files,
      });
      expect(verdicts).toEqual({ a: 'JE' });
    },
  );
});
