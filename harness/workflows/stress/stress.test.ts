import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { StressEvent } from '../../contracts/stress-report.ts';
import { JudgeError, UsageError } from '../../model/errors.ts';
import { judgeIn, judgeJson } from '../../testing/launcher.ts';
import { kitProgram, sumProgram, sumWorkspace } from '../../testing/sum-problem.ts';
import { lacks } from '../../testing/tools.ts';
import { judge } from '../judge/judge.ts';
import { type StressOptions, stress } from './stress.ts';

const RIGHT = sumProgram({ expect: 'AC' });
const DROPS_LARGE = sumProgram({ each: 'if (i >= 2 && a > 900) continue;' });
/** Spares a test the hunt through sizes at which nothing fails. */
const FROM_THREE = { 'problem.yaml': 'sizes: { min: 3, max: 20 }' };

async function stressSum(mine: string, changes = {}, options: Partial<StressOptions> = {}, others = {}) {
  const cwd = sumWorkspace(changes, { 'mine.c': mine, ...others });
  const notices: string[] = [];
  const onEvent = (event: StressEvent) => {
    if (event.type === 'notice') notices.push(event.message);
    options.onEvent?.(event);
  };
  const report = await stress({ cwd, problem: 'sum', solution: 'mine.c', seed: 1, ...options, onEvent });
  return { cwd, notices, report, found: report.counterexample };
}

describe.skipIf(lacks('gcc'))('a failure', () => {
  it('is shrunk to the least input and saved as a case that fails again', async () => {
    const { cwd, found } = await stressSum(DROPS_LARGE);
    expect(found).toMatchObject({
      verdict: 'WA',
      input: '3\n1 1 901\n',
      expected: '903\n',
      received: '2\n',
      savedTo: join('cases', 'sum', 'stress.yaml'),
    });
    expect(readFileSync(join(cwd, 'cases/sum/stress.yaml'), 'utf8')).toContain('seed 1');
    const again = await judge({ cwd, problem: 'sum', solutions: ['mine.c'], cases: ['stress-1'] });
    expect(again.solutions[0].verdict).toBe('WA');
  });

  it('is the same for one seed at any number of jobs, and another for another seed', async () => {
    const manyLeast = sumProgram({ last: 'if (sum % 7 == 0) sum++;' });
    const outcome = async (seed: number, jobs: number) => {
      const { report, found } = await stressSum(manyLeast, FROM_THREE, { seed, jobs });
      return [found?.input, report.runs, found?.shrinkRuns];
    };
    const alone = await outcome(1, 1);
    expect(await outcome(1, 4)).toEqual(alone);
    expect((await outcome(2, 2))[0]).not.toBe(alone[0]);
  });

  it('keeps its kind, though smaller inputs fail in other ways', async () => {
    const mine = sumProgram({ each: 'if (a > 500) abort(); if (a > 5) return 3; sum++;' });
    const generator = kitProgram('generator', '() => [1, 800]');
    const { found } = await stressSum(mine, { 'generator.ts': generator });
    expect(found).toMatchObject({ verdict: 'RE', input: '1\n501\n', expected: '501\n' });
  });

  it('loses lines together with their count', async () => {
    const { found } = await stressSum(sumProgram({ each: 'if (a == 77) a = 0;' }), {
      'generator.ts': kitProgram('generator', '() => [7, 5, 6, 8, 9, 77, 3, 2]'),
      'validator.ts': kitProgram(
        'validator',
        '(input) => { for (let n = input.intLine(1); n--; ) input.intLine(); }',
      ),
    });
    expect(found?.input).toBe('1\n77\n');
  });

  it('is not edited where no validator can say what is legal', async () => {
    const { found, notices } = await stressSum(DROPS_LARGE, { ...FROM_THREE, 'validator.ts': null });
    expect(found?.input).toMatch(/^3\n\d\d+ \d\d+ \d+\n$/);
    expect(notices.join()).toContain('no validator');
  });

  it('is saved as it stands when the user stops the shrinking', async () => {
    const stop = new AbortController();
    const onEvent = ({ type }: StressEvent) => type === 'found' && stop.abort();
    const { found } = await stressSum(DROPS_LARGE, {}, { signal: stop.signal, onEvent });
    expect(found).toMatchObject({ isShrinkingComplete: false, shrinkRuns: 0, isNew: true });
  });

  it('may be a time limit, and says when there was no time to shrink it', async () => {
    const slow = sumProgram({ last: 'for (volatile long i = 0; n > 1 && i < 4000000000; i++);' });
    const { found } = await stressSum(slow, {}, { timeLimitMs: 50, shrinkTimeMs: 0, jobs: 1 });
    expect(found).toMatchObject({ verdict: 'TLE', size: 2, isShrinkingComplete: false });
  });

  it('is still shown where it cannot be saved', async () => {
    const { found, notices } = await stressSum(sumProgram({ last: 'sum++;' }), {}, {}, { cases: 'a file' });
    expect(found).toMatchObject({ input: '1\n1\n', savedTo: null });
    expect(notices.join()).toContain('not saved');
  });

  it("is decided by the problem's checker", async () => {
    const check = '({ output, answer }) => output.require(output.int() - answer.int() < 3, "too far")';
    const { found } = await stressSum(sumProgram({ last: 'sum += n;' }), {
      ...FROM_THREE,
      'checker.ts': kitProgram('checker', check),
    });
    expect(found).toMatchObject({ input: '3\n1 1 1\n', result: { message: 'output line 1: too far' } });
  });

  it("is decided by the problem's interactor, with no reference", async () => {
    const interactor = `#include <stdio.h>
int main(int count, char **paths) {
  FILE *input = fopen(paths[1], "r");
  int n, a, sum = 0;
  fscanf(input, "%d", &n);
  printf("%d\\n", n);
  while (fscanf(input, "%d", &a) == 1) sum += a, printf("%d\\n", a);
  fflush(stdout);
  return scanf("%d", &a) != 1 || a != sum;
}`;
    const { report, found } = await stressSum(DROPS_LARGE, {
      ...FROM_THREE,
      'interactor.c': interactor,
      'solution.c': null,
    });
    expect(report.against).toBeNull();
    expect(found).toMatchObject({ verdict: 'WA', input: '3\n1 1 901\n', expected: null, received: null });
  });
});

describe.skipIf(lacks('gcc'))('a search that finds nothing', () => {
  it('stops after the runs asked for, having tried small sizes first, and saves nothing', async () => {
    const { cwd, report } = await stressSum(RIGHT, {}, { runs: 5 });
    expect(report).toMatchObject({
      runs: 5,
      sizes: { min: 1, max: 5 },
      ending: 'runs',
      counterexample: null,
    });
    expect(existsSync(join(cwd, 'cases'))).toBe(false);
  });

  it('counts an input once, and stops when the generator has no more', async () => {
    const generator = kitProgram('generator', '({ random }) => [1, random.int(1, 3)]');
    const { report } = await stressSum(RIGHT, { 'generator.ts': generator });
    expect(report).toMatchObject({ runs: 3, ending: 'exhausted' });
  });

  it('stays below the size at which a brute force gives out', async () => {
    const brute = sumProgram({ last: 'for (volatile long i = 0; n > 3 && i < 4000000000; i++);' });
    const { report, notices } = await stressSum(
      RIGHT,
      { 'problem.yaml': 'timeLimit: 30ms\nsizes: { max: 20 }', 'solution.c': null },
      { against: 'brute.c', runs: 12, jobs: 1, timeLimitMs: 2000 },
      { 'brute.c': brute },
    );
    expect(report).toMatchObject({ runs: 12, sizes: { max: 3 }, against: 'brute.c' });
    expect(notices).toContain('brute.c gets TLE at size 4, so only smaller sizes are tried.');
  });

  it('reports what it had tried when the user stops it', async () => {
    const stop = new AbortController();
    const onEvent = (event: StressEvent) =>
      'label' in event && event.label.includes('3 inputs') && stop.abort();
    const { report } = await stressSum(RIGHT, {}, { signal: stop.signal, onEvent, jobs: 1 });
    expect(report).toMatchObject({ runs: 3, ending: 'interrupted' });
  });
});

describe.skipIf(lacks('gcc'))('what cannot be stressed', () => {
  it.each([
    [{ 'generator.ts': null, 'cases.yaml': null }, {}, 'sum has no generator'],
    [{}, { solution: 'reference' }, 'would be compared with itself'],
    [{}, { solution: '.' }, 'solutions. Choose one'],
    [{}, { maxSize: 21 }, 'takes 1 to 20'],
    [{}, { against: 'broken.c' }, 'broken.c does not build'],
  ])('is refused as bad usage: %j %j', async (changes, options, message) => {
    const running = stressSum(RIGHT, changes, options, { 'broken.c': 'int main() { oops }' });
    await expect(running).rejects.toThrow(UsageError);
    await expect(running).rejects.toThrow(message);
  });

  it.each([
    ['generator.ts', kitProgram('generator', '({ size }) => [1, 2 - size]'), /size 2: the validator refuses/],
    ['solution.c', sumProgram({ last: 'if (n == 3) abort();' }), /seed \d+ and size 3: the reference .* RE/],
  ])('blames the problem, not the solution, for a faulty %s', async (name, source, message) => {
    const running = stressSum(RIGHT, { [name]: source });
    await expect(running).rejects.toThrow(JudgeError);
    await expect(running).rejects.toThrow(message);
  });

  it("gives the compiler's words for a solution that does not build", async () => {
    const { report } = await stressSum('int main() { oops }');
    expect(report).toMatchObject({
      ending: 'compile-error',
      runs: 0,
      message: expect.stringContaining('oops'),
    });
  });
});

it.skipIf(lacks('gcc'))('the command shows the input and how to replay it, and exits with 1', async () => {
  const cwd = sumWorkspace(FROM_THREE, { 'mine.c': DROPS_LARGE });
  const { stdout, exitCode } = await judgeIn(cwd, ['stress', 'sum', 'mine.c', '--max-size', '9']);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/input +3\n +1 1 901\n +expected +903\n +received +2\n/);
  const replay = /^Replay: judge (stress sum mine.c --max-size 9 --seed (\d+))$/m.exec(String(stdout)) ?? [];
  const { json } = await judgeJson(cwd, replay[1].split(' '));
  expect(json).toMatchObject({
    schemaVersion: 1,
    problem: 'sum',
    seed: Number(replay[2]),
    runs: Number(/on input (\d+)/.exec(String(stdout))?.[1]),
    counterexample: { verdict: 'WA', caseName: 'stress-1', isNew: false },
  });
});
