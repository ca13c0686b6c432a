import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { folderWith, writeFiles } from '../../testing/folders.ts';
import { lacks } from '../../testing/tools.ts';
import { workbench } from '../fixtures/bench.ts';

const { build, buildIn, run } = workbench();
afterEach(() => vi.unstubAllEnvs());

describe.skipIf(lacks('gcc'))('headers of a library', () => {
  const LIBRARY = {
    'lib/ds/all': '#include "ds/code"',
    'lib/ds/code': '#include "../six.def"',
    'lib/six.def': '#define CODE 6',
  };
  const MAIN = '#define HEADER <ds/all>\n#include HEADER\nint main() { return CODE; }';

  it.each([
    ['libraries', (root) => ({ libraries: [join(root, 'lib')] })],
    ['a relative -I', (root) => ({ settings: { c: { flags: ['-I', 'lib'], baseFolder: root } } })],
    ['-isystem', (root) => ({ settings: { c: { flags: [`-isystem${root}/lib`] } } })],
    ['C_INCLUDE_PATH', (root) => void vi.stubEnv('C_INCLUDE_PATH', join(root, 'lib'))],
  ])('are found through %s, with any extension or none', async (_, optionsFor) => {
    const root = folderWith({ ...LIBRARY, 'round/a.c': MAIN });
    const built = await buildIn(root, 'round/a.c', optionsFor(root));
    expect((await run(built)).exitCode).toBe(6);
    expect(built.program.inputs).toContain(join(root, 'lib/six.def'));
  });

  it.each(['six.def', 'lib/six.def'])('may be forced in by -include %s', async (name) => {
    const root = folderWith({ ...LIBRARY, 'round/a.c': 'int main() { return CODE; }' });
    const settings = { c: { flags: ['-Ilib', '-include', name], baseFolder: root } };
    expect((await run(await buildIn(root, 'round/a.c', { settings }))).exitCode).toBe(6);
  });

  it('are named by their real path in an error', async () => {
    const library = folderWith({ 'broken.h': '\nint x = y;' });
    const { message } = await build({ 'a.c': '#include <broken.h>' }, { libraries: [library] });
    expect(message).toContain(`from a.c:1:\n${library}/broken.h:2:9: error`);
  });

  it('are one file by a relative path and by name, and may be named by an absolute path', async () => {
    const library = folderWith({ 'far.h': '#include "near.h"', 'near.h': 'int far = 2;' });
    const root = folderWith({
      'lib/once.h': '#pragma once\nint once = 1;',
      'round/a.c': `#include "../lib/once.h"\n#include <once.h>\n#include "${library}/far.h"\nint main() { return once + far; }`,
    });
    expect(
      (await run(await buildIn(root, 'round/a.c', { libraries: [join(root, 'lib'), library] }))).exitCode,
    ).toBe(3);
  });

  it('are hidden until the line in the message allows them', async () => {
    const root = folderWith({ 'lib/main.h': 'int main() {}', 'round/a.c': '#include "../lib/main.h"' });
    const { message } = await buildIn(root, 'round/a.c');
    const libraries = JSON.parse(/^ {2}libraries: (.*)/m.exec(message)[1]);
    expect((await buildIn(root, 'round/a.c', { libraries })).kind).toBe('built');
  });

  it.each(['problems/p/solution.c', 'alias.h', 'tests/output1.txt'])('never include %s', async (name) => {
    const root = folderWith({
      'problems/p/solution.c': 'int main() {}',
      'tests/output1.txt': 'int main() {}',
      'a.c': `#include <${name}>`,
    });
    symlinkSync(join(root, 'problems/p/solution.c'), join(root, 'alias.h'));
    expect((await buildIn(root, 'a.c', { libraries: [root] })).message).toContain(`The judge hid "${name}"`);
  });
});

describe.skipIf(lacks('python3'))('modules of a Python library', () => {
  it.each([
    ['libraries', (folder) => ({ libraries: [folder] })],
    ['PYTHONPATH', (folder) => void vi.stubEnv('PYTHONPATH', folder)],
  ])('are found through %s', async (_, optionsFor) => {
    const library = folderWith({
      'ds/__init__.py': 'from .tree import SIZE',
      'ds/tree.py': 'from base import SIZE',
      'base.py': 'SIZE = 5',
    });
    expect(
      (await run(await build({ 'a.py': 'import ds\nprint(ds.SIZE)' }, optionsFor(library)))).output,
    ).toBe('5\n');
  });

  it('are found where the source itself extends sys.path, unless that is hidden', async () => {
    const text =
      "import os, sys\nsys.path.append(os.path.join(os.path.dirname(__file__), '..', 'lib'))\nimport mine";
    const built = await build({ 'solutions/p/a.py': text, 'solutions/lib/mine.py': 'print(5)' });
    expect((await run(built)).output).toBe('5\n');
    const refused = await build({ 'round/a.py': text, 'lib/mine.py': 'print(5)' });
    expect(refused.message).toMatch(/^The judge hid "mine".*\n {2}libraries: /);
  });
});

describe('modules for Node', () => {
  it('are found in a library by name', async () => {
    const libraries = [
      folderWith({ 'ds/heap.ts': "export { size } from '../size.json'", 'size.json': '{ "size": 5 }' }),
    ];
    const built = await build({ 'a.ts': "import { size } from 'ds/heap'; console.log(size)" }, { libraries });
    expect((await run(built)).output).toBe('5\n');
  });

  it('are found in installed packages, whose changes are followed', async () => {
    const filesWith = (value) => ({
      'round/a.ts': "import { value } from '@my/outer/sub'; console.log(value)",
      'node_modules/@my/outer/package.json':
        '{ "exports": { "./sub": "./x.js" }, "dependencies": { "inner": "1" } }',
      'node_modules/@my/outer/x.js': "exports.value = require('inner') + require('os').EOL.length",
      'node_modules/inner/index.js': `module.exports = ${value}`,
    });
    const root = folderWith(filesWith(4));
    expect((await run(await buildIn(root, 'round/a.ts'))).output).toBe('5\n');
    writeFiles(root, { 'node_modules/inner/index.js': 'module.exports = 40' });
    expect((await run(await buildIn(root, 'round/a.ts'))).output).toBe('41\n');
  });

  it("are not found in a package that is a link to a problem's files", async () => {
    const root = folderWith({ 'a.js': "require('p')", 'problems/p/index.js': '', 'node_modules/.keep': '' });
    symlinkSync(join(root, 'problems/p'), join(root, 'node_modules/p'));
    expect((await buildIn(root, 'a.js')).message).toContain('The judge hid "p"');
  });
});
