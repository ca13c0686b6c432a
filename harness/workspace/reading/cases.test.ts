import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { GIB, MIB } from '../../model/units.ts';
import { folderWith } from '../../testing/folders.ts';
import { casesOf, load } from '../fixtures/load.ts';
import { loadProblem } from '../problems.ts';
import { openWorkspace } from '../workspace.ts';

const empty = (...names) => Object.fromEntries(names.map((name) => [name, '']));
const namesOf = (own, others = {}) => load(own, others).cases.map(({ name }) => name);

describe('cases', () => {
  it("come from cases.yaml, then the problem's pairs, then cases/", () => {
    const own = { 'cases.yaml': '- input: 1\n  output: 2', 'data/a.in': '3', 'data/a.ans': '4' };
    expect(casesOf(own, { 'cases/p/mine.yaml': '- input: 5', 'cases/p/b.in': '6' })).toEqual([
      ['case-1', '1', '2'],
      ['a', '3', '4'],
      ['mine-1', '5', undefined],
      ['b', '6', undefined],
    ]);
  });

  it('are in natural order, with samples first', () => {
    const names = namesOf(empty('10.in', '2.in', 'B1.in', 'a10.in', 'a09.in', 'sample2.in', 'a1.in'));
    expect(names).toEqual(['sample2', '2', '10', 'a1', 'a09', 'a10', 'B1']);
  });

  it('are found in any letter case, and with spaces or Chinese in their paths', () => {
    const own = { 'Cases.YML': '- input: 1', 'Data/第 1 组/A.IN': '2', 'Data/第 1 组/a.Out': '3' };
    expect(casesOf(own, { 'cases/P/x.YAML': '- input: 4' })).toEqual([
      ['case-1', '1', undefined],
      ['第 1 组/A', '2', '3'],
      ['x-1', '4', undefined],
    ]);
  });

  it('are found at any depth in a folder that has nothing else', () => {
    expect(namesOf(empty('secret/1.in', 'sample/1.in'))).toEqual(['sample/1', 'secret/1']);
  });

  it('pair by what their names share, also across in/ and out/ beside problem.yaml', () => {
    const own = {
      'problem.yaml': '',
      'in/a.txt': '1',
      'out/a.txt': '2',
      'data/e.in.1': '3',
      'data/e.sol.1': '4',
    };
    expect(casesOf(own, { 'cases/p/07': '5', 'cases/p/07.a': '6' })).toEqual([
      ['e.1', '3', '4'],
      ['a', '1', '2'],
      ['07', '5', '6'],
    ]);
  });

  it('leave out what editors and compilers drop', () => {
    expect(namesOf(empty('1.in', '._1.in', '1.in~', '1.in.bak', 'a.out', '__MACOSX/1.in'))).toEqual(['1']);
  });

  it('know their file and line', () => {
    const { cases } = load({ 'cases.yaml': '# two\n- input: 1\n\n- input: 2', '1.in': '' });
    expect(cases.map(({ origin }) => origin)).toEqual([
      'problems/p/cases.yaml:2',
      'problems/p/cases.yaml:4',
      'problems/p/1.in',
    ]);
  });

  it('without a name give way to one that has it', () => {
    expect(namesOf({ 'cases.yaml': '- input: 1\n- input: 2\n  name: case-1' })).toEqual([
      'case-1-2',
      'case-1',
    ]);
  });

  it('may name a seed and a size', () => {
    const own = {
      'generator.ts': '',
      'cases.yaml': '- generate: { size: 1e2 }\n- generate: { seed: 7, size: 1 }',
    };
    expect(casesOf(own).map(([, input]) => input)).toEqual([
      { seed: 1, size: 100 },
      { seed: 7, size: 1 },
    ]);
  });

  it('may be 5,000 in one file', () => {
    const { cases } = load({ 'cases.yaml': '- input: 1\n'.repeat(5000) });
    expect(cases.at(-1)).toMatchObject({ name: 'case-5000', origin: 'problems/p/cases.yaml:5000' });
  });

  it('are read once through a link that leads back up', () => {
    const cwd = folderWith(empty('problems/p/data/1.in'));
    symlinkSync('.', join(cwd, 'problems/p/data/again'));
    expect(loadProblem(openWorkspace({ cwd }), 'p', []).cases).toHaveLength(1);
  });
});

describe('no case is silently left out or guessed at', () => {
  it.each([
    [empty('1.out'), '1.out: this answer has no input. Add 1.in'],
    [empty('1.in', '1.out', '1.ans'), 'could be the answer too'],
    [empty('1.in', 'x.out.2'), 'x.out.2: this answer has no input'],
    [empty('1.in.gz'), 'this looks like a case'],
    [empty('cases.yaml.txt'), 'Rename it to cases.yaml'],
    [{ 'a.in': '', 'a.out': '\0' }, 'this is a compiled program'],
    [
      { '1.in': '', 'config.yaml': 'checker: chk.cc', 'chk.cc': '' },
      /chk.cc and .*config.yaml would not be read/,
    ],
    [empty('cases.yaml', 'cases.yml'), 'Keep one of the two'],
    [empty('problem.yaml', 'tests/1.in'), 'Rename it to data'],
    [empty('problme.yaml'), 'Did you mean "problem.yaml"?'],
    [{ 'more.yaml': '- input: 1' }, 'these cases would not be read'],
    [{ 'cases.yaml': '- input: 1\n- output: 2' }, 'cases.yaml:2: this case has no "input"'],
    [
      { 'cases.yaml': '- { name: a, input: 1 }', 'a.in': '' },
      'the case at problems/p/cases.yaml:1 is named "a" too',
    ],
    [{ 'cases.yaml': '- generate: { size: 1 }' }, 'the problem has no generator'],
    [{ 'cases.yaml': '- generate: { size: 101 }', 'generator.ts': '' }, 'size 101 is outside 1 to 100'],
    [{ 'cases.yaml': '- { input: 1, generate: { size: 1 } }', 'generator.ts': '' }, 'not both'],
  ])('%j', (own, message) => expect(() => load(own)).toThrow(message));

  it.each([
    [empty('test2.txt'), {}, 'nothing pairs with them: problems/p/test2.txt'],
    [{ 'config.yaml': 'time: 1s' }, {}, 'Not read: problems/p/config.yaml'],
    [empty('problem.yaml', 'spj.cpp'), {}, 'Not read: problems/p/spj.cpp'],
    [{}, empty('cases/pp/1.in'), 'cases/pp is not judged, as there is no problem "pp"'],
  ])('but %j %j is named', (own, others, notice) => {
    expect(load({ '1.in': '', ...own }, others).notices).toEqual([expect.stringContaining(notice)]);
  });

  it("and another problem's cases, or those that an import set aside, are not remarked on", () => {
    const own = empty('problem.yaml', '1.in', 'replaced/1/data/1.in');
    expect(load(own, empty('cases/pp/1.in', 'problems/pp/1.in')).notices).toEqual([]);
  });

  it('under cases/', () => {
    expect(() => load(empty('1.in'), empty('cases/p/mine.txt'))).toThrow(
      'cases/p/mine.txt: this looks like a case',
    );
    expect(namesOf(empty('1.in'), empty('cases/p/README.md', 'cases/p/notes.txt'))).toEqual(['1']);
  });
});

it.each([
  ['cases.yaml', 8 * MIB + 1, 'cases.yaml: a YAML file may hold at most 8 MiB. Keep large cases as'],
  ['1.in', GIB + 1, '1.in: an input or an answer may hold at most 1 GiB'],
])('refuses a %s of %d bytes unread', (name, bytes, message) => {
  const cwd = folderWith(empty(`problems/p/${name}`));
  truncateSync(join(cwd, 'problems/p', name), bytes);
  expect(() => loadProblem(openWorkspace({ cwd }), 'p', [])).toThrow(message);
});
