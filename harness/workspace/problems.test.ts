import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../testing/folders.ts';
import { load } from './fixtures/load.ts';
import { listProblemIds, loadProblem } from './problems.ts';
import { openWorkspace } from './workspace.ts';

const withSettings = (text, files = {}) => load({ 'problem.yaml': text, ...files });

describe('finding a problem', () => {
  const files = {
    'problems/P1379/problem.yaml': 'title: Mine',
    'problems/a10/1.in': '',
    'problems/a9/1.in': '',
  };
  const find = (argument) =>
    loadProblem(openWorkspace({ cwd: folderWith({ ...files, '题 1/1.in': '' }) }), argument, []);

  it("prefers the workspace's own to a shipped one, in any letter case", () => {
    expect(find('p1379')).toMatchObject({ id: 'P1379', title: 'Mine' });
    expect(find('POJ2286').title).toBe('The Rotation Game');
  });

  it('takes any folder of cases', () => {
    expect(find('./题 1/')).toMatchObject({ id: '题 1', cases: [{ name: '1' }] });
  });

  it('lists each once, in natural order', () => {
    const ids = listProblemIds(openWorkspace({ cwd: folderWith(files) }));
    expect(ids.filter((id) => /^(a\d|p1379)/i.test(id))).toEqual(['a9', 'a10', 'P1379']);
  });

  it.each([
    ['poj2268', 'There is no problem "poj2268". Did you mean'],
    ['2286', 'Did you mean "poj2286"?'],
    ['./nowhere', 'There is no folder "./nowhere"'],
    ['题 1/1.in', 'is a file. The problem comes first'],
  ])('explains %s', (argument, message) => expect(() => find(argument)).toThrow(message));
});

describe('problem.yaml', () => {
  it('has defaults for everything', () => {
    expect(withSettings('')).toMatchObject({
      limits: { cpuMs: 2000, memoryKiB: 262_144, outputBytes: 67_108_864 },
      checker: { kind: 'built-in', name: 'lines' },
      sizes: { min: 1, max: 100, stressMax: 100 },
      groups: [],
    });
  });

  it.each([
    ['timeLimit: 1.5s', { limits: { cpuMs: 1500 } }],
    ['\ufefftimeLimit: 500 MS\r\nmemoryLimit: 150000KiB', { limits: { cpuMs: 500, memoryKiB: 150_000 } }],
    ['memoryLimit: 64 MB # as on POJ', { limits: { memoryKiB: 65_536 } }],
    ['checker: Tokens\ntolerance: 1e-6', { checker: { name: 'tokens', tolerance: 1e-6 } }],
    ['subcases: { sentinel: 0 0 }', { subcases: { framing: 'sentinel', sentinel: '0 0' } }],
    [
      'subcases: { framing: count, inputLines: 1 + $2, outputLines: blank }',
      { subcases: { inputLines: { constant: 1, inputFields: [2] }, outputLines: { kind: 'blank' } } },
    ],
  ])('reads %j', (text, wanted) => expect(withSettings(text)).toMatchObject(wanted));

  it.each([
    ['title: a\ntimeLimit: 2', 'problem.yaml:2: "timeLimit" must be a time with its unit'],
    ['timeLimit: 1,5s', 'but is "1,5s"'],
    ['memoryLimit: 256', 'must be a size with its unit'],
    ['time_limit: 2s', 'Did you mean "timeLimit"?'],
    ['checker: token', 'Did you mean "tokens"?'],
    ['checker: ../other.ts', "must lie inside the problem's folder"],
    ['checker: exact\ntolerance: 0.1', 'problem.yaml:2: "tolerance" has no effect'],
    ['sizes: { min: 5, max: 4 }', 'sizes need min <= stressMax <= max'],
    ['subcases:\n  framing: sentinal', 'Did you mean "sentinel"?'],
    ['subcases: { framing: count, sentinel: 0 }', 'a sentinel has no use'],
    ['subcases: { inputLines: n + 1 }', 'a sum such as 1 + $1'],
    ['inputFile: ../in.txt', 'a file name with no folder in it'],
  ])('refuses %j', (text, message) => expect(() => withSettings(text)).toThrow(message));
});

describe("the problem's own programs", () => {
  it('are found by name, and called as their language suggests', () => {
    const problem = load({ 'Solution.CPP': '', 'checker.cpp': '', 'checker.h': '', 'validator.ts': '' });
    expect(basename(problem.reference.source.path)).toBe('Solution.CPP');
    expect(problem.checker).toMatchObject({ programs: [{ protocol: 'testlib' }] });
    expect(problem.validators).toMatchObject([{ protocol: 'kit' }]);
  });

  it('must be chosen where two could be meant', () => {
    const files = { 'solution.c': '', 'solution.py': '' };
    expect(() => load(files)).toThrow('solution.c and solution.py could each be the reference');
    expect(basename(withSettings('reference: solution.py', files).reference.source.path)).toBe('solution.py');
  });
});

describe('the workspace', () => {
  it('is --root, else the nearest folder above with problems/', () => {
    const root = folderWith({ 'problems/a/1.in': '', 'x/y/z': '' });
    expect(openWorkspace({ cwd: join(root, 'x/y') }).root).toBe(root);
    expect(openWorkspace({ cwd: root, root: 'x' }).root).toBe(join(root, 'x'));
    expect(() => openWorkspace({ cwd: root, root: 'w' })).toThrow('--root w: there is no such folder');
  });

  it('takes its languages from judge.yaml', () => {
    const text = 'languages:\r\n  go:\r\n    extensions: go\r\n    run: go run "my {source}"';
    const { languages } = openWorkspace({ cwd: folderWith({ 'Judge.yml': text }), root: '.' });
    expect(languages).toMatchObject({ go: { extensions: ['.go'], run: ['go', 'run', 'my {source}'] } });
  });

  it('names a wrong key in judge.yaml', () => {
    const cwd = folderWith({ 'judge.yaml': 'languages:\n  cpp:\n    flag: -O0' });
    expect(() => openWorkspace({ cwd, root: '.' })).toThrow(
      'judge.yaml:3: unknown key "flag". Did you mean "flags"?',
    );
  });
});
