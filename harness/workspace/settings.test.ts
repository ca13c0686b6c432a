import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../testing/folders.ts';
import { openWorkspace } from './workspace.ts';

it('reads the nearest judge.yaml where there is no workspace', () => {
  const top = folderWith({ 'judge.yaml': 'libraries: my lib', 'my lib/a.h': '', 'round/a/a.cpp': '' });
  expect(openWorkspace({ cwd: join(top, 'round/a') })).toMatchObject({
    root: undefined,
    libraries: [join(top, 'my lib')],
  });
});

it("lays a nearer judge.yaml over the workspace's", () => {
  const root = folderWith({
    'problems/p/1.in': '',
    'judge.yaml': 'libraries: [.]\nlanguages: { c: { flags: -O0 }, cpp: { flags: -O0 } }',
    'round/judge.yml': 'libraries: [.]\nlanguages: { cpp: { flags: -Ilib } }',
  });
  const cwd = join(root, 'round');
  expect(openWorkspace({ cwd })).toMatchObject({
    libraries: [cwd, root],
    languages: { c: { flags: ['-O0'], baseFolder: root }, cpp: { flags: ['-Ilib'], baseFolder: cwd } },
  });
});

it('names a library that is not there', () => {
  const cwd = folderWith({ 'judge.yaml': 'libraries:\n  - .\n  - lbi' });
  expect(() => openWorkspace({ cwd })).toThrow('judge.yaml:3: the library "lbi" is not a folder');
});
