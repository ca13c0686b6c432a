import { describe, expect, it } from 'vitest';
import { kitProgram, sumProgram, sumWorkspace } from '../../testing/sum-problem.ts';
import { lacks } from '../../testing/tools.ts';
import { judge } from '../judge/judge.ts';
import { stress } from '../stress/stress.ts';
import { verify } from './verify.ts';

/** Both outlast the time limit of the tests, and still end by themselves. */
const KIT_HANG = '() => { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20000); }';
const C_HANG = '#include <unistd.h>\nint main(void) { sleep(20); }';

const C_GENERATOR = `#include <stdio.h>
#include <stdlib.h>
int main(int count, char **args) {
  srand(atoi(args[1]));
  puts(args[2]);
  for (int left = atoi(args[2]); left--; ) printf("%d%c", rand() % 1000 + 1, left ? ' ' : '\\n');
}`;
const C_VALIDATOR = `#include <stdio.h>
int main(void) {
  int n, a;
  if (scanf("%d", &n) != 1 || n < 1) return 1;
  while (scanf("%d", &a) == 1) {
    if (a < 1) return fputs("a number is below 1", stderr), 1;
    n--;
  }
  return n != 0;
}`;
const NO_KIT = { 'generator.ts': null, 'validator.ts': null };

async function faultsWith(files: Record<string, string>, programTimeoutMs?: number) {
  const cwd = sumWorkspace({ ...NO_KIT, ...files });
  return (await verify({ cwd, programTimeoutMs, jobs: 1 })).problems[0].faults;
}

describe.skipIf(lacks('gcc'))("a problem's own program", () => {
  it.each([
    ['generator.ts', kitProgram('generator', '() => { throw new Error("no luck"); }'), 'no luck (line 2)'],
    ['validator.ts', kitProgram('validator', '() => { throw new Error("no luck"); }'), 'no luck (line 2)'],
    ['generator.ts', kitProgram('generator', '() => process.exit(0)'), 'it exited'],
    ['generator.ts', kitProgram('generator', '() => {}'), 'must return'],
    ['validator.ts', 'export default () => true;', 'export default validator('],
    ['validator.ts', 'export default (;', 'validator.ts does not build'],
    ['generator.c', 'int main(void) { return 9; }', 'code 9'],
  ])('is JE when it breaks down: %s, case %#', async (name, source, said) => {
    expect(await faultsWith({ [name]: source })).toMatchObject([
      { kind: 'judge-error', message: expect.stringContaining(said) },
    ]);
  });

  it.each([
    ['generator.ts', kitProgram('generator', KIT_HANG)],
    ['validator.ts', kitProgram('validator', KIT_HANG)],
    ['generator.c', C_HANG],
    ['validator.c', C_HANG],
  ])('is JE, once, when it hangs: %s', async (name, source) => {
    expect(await faultsWith({ [name]: source }, 150)).toMatchObject([
      { kind: 'judge-error', message: expect.stringMatching(/did not finish|ran out of time/) },
    ]);
  });

  it('makes a generated case JE for the solution that is judged on it', async () => {
    const cwd = sumWorkspace({
      'generator.ts': kitProgram('generator', '() => { throw new Error("no luck"); }'),
      'cases.yaml': '- generate: { seed: 1, size: 2 }',
    });
    const { solutions } = await judge({ cwd, problem: 'sum' });
    expect(solutions[0].cases).toMatchObject([
      { verdict: 'JE', message: expect.stringContaining('no luck') },
    ]);
  });

  it('is loaded once, so a generator that keeps state is caught', async () => {
    const generator = `let calls = 0;\n${kitProgram('generator', '() => [1, ++calls]')}`;
    const [fault] = await faultsWith({ 'generator.ts': generator });
    expect(fault).toMatchObject({ kind: 'mismatch', message: expect.stringContaining('another input') });
  });

  it('may be a validator in another language, whose words are passed on', async () => {
    expect(await faultsWith({ 'validator.c': C_VALIDATOR, 'cases.yaml': '- input: 1 0' })).toMatchObject([
      { check: 'input', message: expect.stringContaining('invalid input: a number is below 1') },
    ]);
  });

  it('may be a generator in another language, which stress can use', async () => {
    const cwd = sumWorkspace(
      { ...NO_KIT, 'generator.c': C_GENERATOR, 'validator.c': C_VALIDATOR },
      { 'mine.c': sumProgram({ last: 'sum += sum > 9;' }) },
    );
    const { counterexample } = await stress({ cwd, problem: 'sum', solution: 'mine.c', seed: 1 });
    expect(counterexample?.input).toBe('1\n10\n');
  });
});
