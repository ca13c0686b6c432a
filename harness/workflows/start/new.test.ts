import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { lacks } from '../../testing/tools.ts';
import { judge } from '../judge/judge.ts';
import { verify } from '../verify/verify.ts';
import { newProblem, newVariant } from './new.ts';

const ECHO = { 'problems/echo/1.in': '4000000000 5\n', 'problems/echo/1.out': '4000000000\n' };
const textAt = (cwd, path) => readFileSync(join(cwd, path), 'utf8');

describe('a new problem', () => {
  it.each([
    [undefined, 'ts'],
    ['C++', 'cpp'],
    ['py', 'py'],
  ])('passes verify as it is, in the language %s', async (language, extension) => {
    const cwd = folderWith(ECHO);
    expect(newProblem('两数之和', { cwd, language }).created).toContain(
      `problems/两数之和/solution.${extension}`,
    );
    const { problems } = await verify({ cwd, problems: ['两数之和'] });
    expect(problems).toMatchObject([{ faults: [] }]);
  });

  it.each([
    ['ECHO', 'echo already exists'],
    ['poj2286', 'judge new poj2286 mine.cpp'],
    ['../up', 'cannot be an id'],
    ['mine.cpp', 'Its problem comes first'],
  ])('cannot be called %s', (id, message) => {
    expect(() => newProblem(id, { cwd: folderWith(ECHO) })).toThrow(message);
  });

  it('needs a workspace', () => {
    expect(() => newProblem('sum', { cwd: folderWith() })).toThrow('judge init');
  });
});

describe('a new variant', () => {
  const tools = {
    ts: [],
    js: [],
    mjs: [],
    c: ['gcc'],
    cpp: ['g++'],
    py: ['python3'],
    java: ['javac'],
    rs: ['rustc'],
  };
  for (const [extension, needed] of Object.entries(tools)) {
    it.skipIf(lacks(...needed))(`in .${extension} builds, and prints the first number`, async () => {
      const cwd = folderWith(ECHO);
      const { variant, created } = newVariant('echo', `my-try.${extension}`, { cwd });
      expect(created).toEqual([`solutions/echo/my-try.${extension}`]);
      const { solutions } = await judge({ cwd, problem: 'echo', solutions: [variant] });
      expect(solutions).toMatchObject([{ verdict: 'AC' }]);
    });
  }

  it("starts from the workspace's template for its language", () => {
    const cwd = folderWith({ ...ECHO, 'Templates/Fast.cc': '// mine\r\n', 'Templates/a.py': '' });
    expect(newVariant('echo', 'a.cpp', { cwd }).template).toBe('Templates/Fast.cc');
    expect(textAt(cwd, 'solutions/echo/a.cpp')).toBe('// mine\r\n');
  });

  it('takes the template named default among several, and does not guess', () => {
    const several = { ...ECHO, 'templates/a.c': '', 'templates/b.c': '' };
    expect(() => newVariant('echo', 'x.c', { cwd: folderWith(several) })).toThrow('Name one default.c');
    const cwd = folderWith({ ...several, 'templates/default.c': '' });
    expect(newVariant('echo', 'x.c', { cwd }).template).toBe('templates/default.c');
  });

  it('is empty in a language from judge.yaml that has no template', () => {
    const cwd = folderWith({ ...ECHO, 'judge.yaml': 'languages: { perl: { extensions: .pl, run: perl } }' });
    expect(newVariant('echo', 'a.pl', { cwd }).template).toBeNull();
    expect(textAt(cwd, 'solutions/echo/a.pl')).toBe('');
  });

  it('overwrites nothing, in any letter case', () => {
    const cwd = folderWith({ ...ECHO, 'solutions/Echo/Mine.ts': 'work' });
    expect(() => newVariant('echo', 'mine', { cwd })).toThrow('solutions/Echo/Mine.ts already exists');
    expect(textAt(cwd, 'solutions/Echo/Mine.ts')).toBe('work');
  });

  it("goes to the user's folder when it is given as a path, or there is no workspace", () => {
    expect(newVariant('echo', './a.c', { cwd: folderWith(ECHO) }).created).toEqual(['a.c']);
    expect(newVariant('p1379', 'a.c', { cwd: folderWith() }).created).toEqual(['a.c']);
  });

  it("is named by its path when a file in the user's folder has its name", () => {
    expect(newVariant('echo', 'a.c', { cwd: folderWith({ ...ECHO, 'a.c': '' }) }).variant).toBe(
      'solutions/echo/a.c',
    );
  });

  it.each([
    ['ehco', 'a.c', 'Did you mean "echo"?'],
    ['echo', 'a.zig', 'No language has the extension of a.zig'],
    ['echo', '_a.c', 'would not count as a solution'],
  ])('is refused for %s %s', (problem, name, message) => {
    expect(() => newVariant(problem, name, { cwd: folderWith(ECHO) })).toThrow(message);
  });
});
