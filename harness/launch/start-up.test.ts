import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { folderWith, writeFiles } from '../testing/folders.ts';
import { judgeIn } from '../testing/launcher.ts';
import { bundleCommand } from './bundle.cjs';

const FILES = {
  'judge.yaml': 'languages: { c: { flags: -DSUM } }',
  'problems/p/problem.yaml': 'timeLimit: 5s\ngroups: [{ name: all, cases: "*" }]',
  'problems/p/cases.yaml': '\n- { input: 1 2, output: 3 }',
  'a.c': '#include <stdio.h>\nint main() { puts("3"); }',
  'list-modules.cjs': "process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')));",
};

const librariesAmong = (paths) =>
  [...new Set(paths.flatMap((path) => /node_modules.([^/\\]+)/.exec(path)?.[1] ?? []))].sort();

it('the bundle holds only these light libraries', () => {
  expect(librariesAmong(bundleCommand().inputs)).toEqual([
    'chalk',
    'commander',
    'env-paths',
    'fastest-levenshtein',
    'isexe',
    'picomatch',
    'shlex',
    'which',
  ]);
});

it('a warm run loads no other library: neither YAML nor the schemas', async () => {
  const cwd = folderWith({
    ...FILES,
    'problems/p/problem.yaml': `${FILES['problems/p/problem.yaml']}\ntitle: warm`,
  });
  async function loaded() {
    const { stderr, exitCode } = await judgeIn(cwd, ['p', 'a.c'], {
      env: { NODE_OPTIONS: '-r ./list-modules.cjs' },
    });
    expect(exitCode).toBe(0);
    return librariesAmong(stderr.split('\n'));
  }
  expect(await loaded()).toEqual(expect.arrayContaining(['yaml', 'zod']));
  expect(await loaded()).toEqual([]);
});

it('a library that is an ES module with a default export works from the bundle', async () => {
  const cwd = folderWith({ ...FILES, 'problems/p/statement.md': 'word '.repeat(40) });
  const { stdout } = await judgeIn(cwd, ['show', 'p']);
  expect(stdout.match(/^word/gm)).toHaveLength(3);
});

it('a YAML file is read again when it changes, and its faults name their line from the cache too', async () => {
  const cwd = folderWith(FILES);
  expect((await judgeIn(cwd, ['p', 'a.c'])).exitCode).toBe(0);
  writeFiles(cwd, { 'problems/p/cases.yaml': '\n- { input: 1 2, output: 4 }\n- { output: 4 }' });
  for (const _ of ['parsed', 'cached'])
    expect((await judgeIn(cwd, ['p', 'a.c'])).stderr).toContain('cases.yaml:3: this case has no "input"');
});

it.each([
  ['judge.cjs', '18.20.4'],
  ['judge.cjs', '22.11.0'],
  ['test.cjs', '20.18.1'],
  ['prepare.cjs', '20.9.0'],
])('%s tells Node %s which version it needs, before anything is installed', async (name, version) => {
  const cwd = folderWith({
    'old.cjs': `Object.defineProperty(process.versions, 'node', { value: '${version}' });`,
  });
  for (const file of [name, 'node-version.cjs'])
    copyFileSync(join(import.meta.dirname, file), join(cwd, file));
  const { stderr, exitCode } = await execa(process.execPath, ['-r', './old.cjs', name], {
    cwd,
    reject: false,
  });
  expect(stderr).toMatch(new RegExp(`needs Node 20\\.19.* this is Node ${version}`));
  expect(exitCode).toBe(2);
  expect(readdirSync(cwd)).toHaveLength(3);
});
