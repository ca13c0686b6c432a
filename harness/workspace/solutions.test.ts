import { expect, it } from 'vitest';
import { folderWith } from '../testing/folders.ts';
import { EXTENSIONS } from './fixtures/load.ts';
import { loadProblem } from './problems.ts';
import { findSolutions } from './solutions.ts';
import { openWorkspace } from './workspace.ts';

const FILES = {
  'problems/p/solution.ts': '',
  'solutions/p/bfs.ts': '// expect: TLE',
  'solutions/p/bfs.cpp': '',
  'solutions/p/dfs.c': '',
  'solutions/p/dfs.py': '',
  'solutions/p/parts/main.c': '// expect: WA',
  'solutions/p/_shared.ts': '',
  'solutions/p/notes.md': '',
  'mine.cpp': '',
  mine: 'the program built from it',
  '一 班/10.c': 'int main() {}',
  '一 班/9.c': 'int main() {}',
  'odd/a.c': '// expect: hope\nint main() {}',
  'project/main.c': 'int main() {}',
  'project/heap.c': '',
  'ann/sum/sum.py': '',
  'bob/sum/sum.py': '',
  'cat/sum/sum1.py': '',
};

function find(...args) {
  const workspace = openWorkspace({ cwd: folderWith(FILES) });
  return findSolutions(workspace, loadProblem(workspace, 'p', EXTENSIONS), args, EXTENSIONS);
}

it.each([
  [[], ['reference']],
  [['all'], ['reference', 'bfs', 'bfs.cpp', 'dfs.c', 'dfs.py', 'parts']],
  [['BFS', 'solutions/p/bfs.ts'], ['bfs']],
  [['mine'], ['mine.cpp']],
  [['一 班'], ['9.c', '10.c']],
  [['project'], ['project']],
  [
    ['ann/sum', 'bob/sum', 'cat/sum'],
    ['ann/sum/sum.py', 'bob/sum/sum.py', 'cat/sum/sum1.py'],
  ],
  [
    ['ann/sum', 'cat/sum'],
    ['ann/sum/sum.py', 'cat/sum/sum1.py'],
  ],
  [
    ['ann/sum', 'mine'],
    ['sum.py', 'mine.cpp'],
  ],
])('takes %j for %j', (args, names) => {
  const solutions = find(...args);
  expect(solutions.map(({ name }) => name)).toEqual(names);
  expect(find(...solutions.map(({ argument }) => argument)).map(({ name }) => name)).toEqual(names);
});

it('reads what a file or a folder declares', () => {
  expect(find('bfs', 'parts', 'dfs.c').map(({ expectation }) => expectation?.verdicts)).toEqual([
    ['TLE'],
    ['WA'],
    undefined,
  ]);
});

it("lets no student's odd comment stop the judging of a folder", () => {
  expect(find('odd').map(({ name }) => name)).toEqual(['a.c']);
  expect(() => find('odd/a.c')).toThrow('odd/a.c:1: cannot read the declaration');
});

it.each([
  ['dfs', '"dfs" could be dfs.c or dfs.py'],
  ['mnie.cpp', 'Did you mean "mine.cpp"?'],
  ['something', 'Its variants: bfs, bfs.cpp'],
])('explains %s', (argument, message) => expect(() => find(argument)).toThrow(message));
