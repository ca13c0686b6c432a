import { describe, expect, it } from 'vitest';
import { folderWith } from '../testing/folders.ts';
import { lacks } from '../testing/tools.ts';
import { judge } from '../workflows/judge/judge.ts';

const DOUBLING = `import { interactor } from 'practice-judge/kit';
interactor(({ input, solution, send }) => {
  const way = input.int();
  send(way, 21);
  solution.require(solution.intLine() === 42, 'that is not double');
  send('again');
  const last = solution.word();
  if (last === 'boom') throw new Error('lost my place');
  return last === 'half' ? { score: 0.5, message: 'half marks' } : undefined;
});`;

/** One program that behaves as each case's input tells it to. */
const SOLUTION = `#include <stdio.h>
int main(void) {
  const char *last[] = {"done", "", "", "half", "boom"};
  int way, number;
  scanf("%d %d", &way, &number);
  printf("%d\\r\\n", way == 1 ? 0 : 2 * number);
  fflush(stdout);
  if (way != 2) scanf("%*s");
  printf("%s", last[way]);
}`;

describe.skipIf(lacks('gcc'))('an interactor on the kit', () => {
  it('accepts, rejects, notices an early end, gives partial credit, and is JE when it throws', async () => {
    const cwd = folderWith({
      'problems/double/interactor.ts': DOUBLING,
      'problems/double/solution.c': SOLUTION,
      'problems/double/cases.yaml': [0, 1, 2, 3, 4].map((way) => `- input: ${way}\n`).join(''),
    });
    const { solutions } = await judge({ cwd, problem: 'double', keepGoing: true });
    expect(solutions[0].cases).toMatchObject([
      { verdict: 'AC' },
      { verdict: 'WA', message: 'output line 1: that is not double' },
      { verdict: 'WA', message: 'output line 2: expected a word, found the end of the output' },
      { verdict: 'WA', credit: 0.5, message: 'half marks' },
      { verdict: 'JE', message: expect.stringContaining('lost my place') },
    ]);
  });
});
