import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { lacks } from '../../testing/tools.ts';
import { add } from './add.ts';

const DOUBLE = `const n = Number(require('fs').readFileSync(0, 'utf8'));
if (n === 13) throw new Error('unlucky');
console.log(2 * n);`;
const VALIDATOR = `import { validator } from 'practice-judge/kit';
export default validator((input) => void input.intLine(1, 99, 'n'));`;
/** Any even number is right, and the answer is not looked at. */
const ANY_EVEN = `import { checker } from 'practice-judge/kit';
export default checker(({ output }) => output.require(output.int() % 2 === 0, 'it is odd'));`;

function problemWith(files) {
  const own = Object.entries(files).map(([name, text]) => [`problems/p/${name}`, text]);
  const cwd = folderWith(Object.fromEntries(own));
  const notices = [];
  const file = join(cwd, 'cases/p/added.yaml');
  return {
    notices,
    saved: () => (existsSync(file) ? readFileSync(file, 'utf8') : null),
    add: (input, answer, options = {}) =>
      add({
        cwd,
        problem: 'p',
        read: async () => ({ input: Buffer.from(input), answer: answer && Buffer.from(answer) }),
        onEvent: (event) => event.type === 'notice' && notices.push(event.message),
        ...options,
      }),
  };
}

describe('the input', () => {
  it("is cleaned, and saved with the reference's answer", async () => {
    const { add, saved } = problemWith({ 'solution.js': DOUBLE, 'validator.ts': VALIDATOR });
    const report = await add('\ufeff21\r', undefined, { name: 'mine' });
    expect(report).toMatchObject({
      name: 'mine',
      validated: true,
      answerFrom: 'reference',
      duplicate: false,
    });
    expect(saved()).toContain('- name: mine\n  input: |\n    21\n  output: |\n    42\n');
  });

  it('is refused with its line and the reason if it is invalid, even when forced', async () => {
    const { add, saved } = problemWith({ 'validator.ts': VALIDATOR });
    await expect(add('5\n6\n', undefined, { force: true })).rejects.toThrow(
      /line 2, column 1: .*\n {2}2 \| 6$/,
    );
    expect(saved()).toBeNull();
  });

  it('loses blank lines around it that the validator refuses', async () => {
    const { add, notices } = problemWith({ 'validator.ts': VALIDATOR });
    expect((await add('\n5 \n\n', '10')).input.text).toBe('5\n');
    expect(notices).toEqual([expect.stringContaining('Blank lines')]);
  });

  it('may be empty only when forced', async () => {
    const { add } = problemWith({ 'problem.yaml': '' });
    await expect(add('')).rejects.toThrow('The input is empty');
    expect((await add('', 'hello', { force: true })).input.bytes).toBe(0);
  });

  it('is not asked for when there is nowhere to keep it', async () => {
    const read = () => Promise.reject(new Error('asked'));
    await expect(add({ cwd: folderWith(), problem: 'p1379', read })).rejects.toThrow('judge init');
  });
});

describe('a duplicate', () => {
  const files = { 'cases.yaml': '- name: two\n  input: 2\n  output: 4\n' };

  it('is shown, and saved only when forced', async () => {
    const { add, saved } = problemWith(files);
    expect(await add('2\r\n', '4')).toMatchObject({ duplicate: true, name: 'two', output: { text: '4\n' } });
    expect(saved()).toBeNull();
    expect(await add('2\n', '4', { force: true })).toMatchObject({ duplicate: false, name: 'added-1' });
  });

  it('with another answer is refused, and says where the first is', async () => {
    await expect(problemWith(files).add('2', '5')).rejects.toThrow(/^problems\/p\/cases.yaml:1: .*yours +5/s);
  });
});

describe('a given answer', () => {
  it('is refused if the reference disagrees, unless forced', async () => {
    const { add, saved, notices } = problemWith({ 'solution.js': DOUBLE });
    await expect(add('3', '7')).rejects.toThrow(/disagrees.*yours +7\n +reference +6\n.*--force/s);
    expect(saved()).toBeNull();
    expect(await add('3', '7', { force: true })).toMatchObject({
      answerFrom: 'given',
      output: { text: '7\n' },
    });
    expect(notices).toEqual([expect.stringContaining('disagrees')]);
  });

  it("is tried by the problem's checker, not by its text", async () => {
    const { add } = problemWith({ 'solution.js': DOUBLE, 'checker.ts': ANY_EVEN });
    expect(await add('3', '100')).toMatchObject({ answerFrom: 'confirmed', output: { text: '100\n' } });
    await expect(add('4', '7')).rejects.toThrow('it is odd');
  });

  it('lets a case that breaks the reference be forced in', async () => {
    const { add } = problemWith({ 'solution.js': DOUBLE });
    await expect(add('13')).rejects.toMatchObject({
      name: 'JudgeError',
      message: expect.stringContaining('RE'),
    });
    expect((await add('13', '26', { force: true })).answerFrom).toBe('given');
  });
});

it("refuses a reference's answer that the checker rejects", async () => {
  const { add } = problemWith({ 'solution.js': 'console.log(1)', 'checker.ts': ANY_EVEN });
  await expect(add('3')).rejects.toThrow("the reference's own answer to this input gets WA");
});

it('saves an input alone where nothing can answer it, and says so', async () => {
  const { add, saved, notices } = problemWith({ 'problem.yaml': '' });
  expect(await add('any')).toMatchObject({ validated: false, answerFrom: null, output: null });
  expect(saved()).toBe('- name: added-1\n  input: |\n    any\n');
  expect(notices).toEqual([expect.stringContaining('unchecked')]);
});

it.skipIf(lacks('gcc'))('plays an interactive case with the reference, and keeps no answer', async () => {
  const { add, saved } = problemWith({
    'problem.yaml': 'protocol: icpc',
    'solution.c': '#include <stdio.h>\nint main(void) { puts("7"); }',
    'interactor.c': `#include <stdio.h>
      int main(int count, char **args) {
        int secret = 0, guess = -1;
        fscanf(fopen(args[1], "r"), "%d", &secret);
        scanf("%d", &guess);
        return guess == secret ? 42 : 43;
      }`,
  });
  await expect(add('8')).rejects.toThrow('The reference gets WA');
  await add('7');
  expect(saved()).toBe('- name: added-1\n  input: |\n    7\n');
});
