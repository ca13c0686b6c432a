import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { folderWith, writeFiles } from '../testing/folders.ts';
import { lacks } from '../testing/tools.ts';
import { emptySource } from './empty-program.ts';
import { workbench } from './fixtures/bench.ts';

const { build, buildIn, run } = workbench();
const failure = (text: string) => ({ kind: 'failed', message: expect.stringContaining(text) });

describe('the cache', () => {
  it('compiles again only when an import or a setting has changed', async () => {
    const root = folderWith({
      'a.js': `console.log(require('./b')) // ${process.hrtime.bigint()}`,
      'b.js': 'module.exports = 1',
    });
    const onCompile = vi.fn();
    await buildIn(root, 'a.js', { onCompile });
    writeFiles(root, { 'unrelated.js': '' });
    const warm = await buildIn(root, 'a.js', { onCompile });
    expect(onCompile).toHaveBeenCalledTimes(1);
    expect(warm).toMatchObject({ program: { inputs: [join(root, 'a.js'), join(root, 'b.js')] } });
    writeFiles(root, { 'b.js': 'module.exports = 2' });
    expect((await run(await buildIn(root, 'a.js', { onCompile }))).output).toBe('2\n');
    await buildIn(root, 'a.js', { onCompile, settings: { javascript: { flags: ['--no-opt'] } } });
    expect(onCompile).toHaveBeenCalledTimes(3);
  });

  it('keeps a save during the build out of that build', async () => {
    const text = `console.log(1) // ${process.hrtime.bigint()}`;
    const root = folderWith({ 'a.js': text });
    const built = await buildIn(root, 'a.js', {
      onCompile: () => writeFileSync(join(root, 'a.js'), 'console.log(2)'),
    });
    expect((await run(built)).output).toBe('1\n');
    expect((await run(await buildIn(root, 'a.js'))).output).toBe('2\n');
  });

  it.skipIf(lacks('gcc'))("follows a header in the user's own -I folder", async () => {
    const library = folderWith({ 'lib/all': '#include "code"', 'lib/code': '#define CODE 1' });
    const files = { 'a.c': '#include <lib/all>\nint main() { return CODE; }' };
    const settings = { c: { flags: [`-I${library}`] } };
    expect((await run(await build(files, { settings }))).exitCode).toBe(1);
    writeFiles(library, { 'lib/code': '#define CODE 22' });
    expect((await run(await build(files, { settings }))).exitCode).toBe(22);
  });
});

describe('what a source may bring in', () => {
  const reference = { 'problems/p/solution.ts': 'console.log(42)' };

  it('keeps the reference from a solution, also behind a link', async () => {
    const root = folderWith({
      'solutions/p/a.ts': "import '../../problems/p/solution.ts'",
      'solutions/p/b.ts': "import './link.ts'",
      ...reference,
    });
    symlinkSync(join(root, 'problems/p/solution.ts'), join(root, 'solutions/p/link.ts'));
    expect(await buildIn(root, 'solutions/p/a.ts')).toMatchObject(failure("is among a problem's own files"));
    expect(await buildIn(root, 'solutions/p/b.ts')).toMatchObject(failure("is among a problem's own files"));
  });

  it("lets a problem's own program import the reference", async () => {
    const built = await build({ 'problems/p/checker.ts': "import './solution.ts'", ...reference });
    expect((await run(built)).output).toBe('42\n');
  });

  it('refuses a file outside the open folders', async () => {
    const built = await build({ 'solutions/p/a.ts': "import '../../private.ts'", 'private.ts': '' });
    expect(built).toMatchObject(failure('The judge hid "../../private.ts" from a.ts: it lies outside'));
  });

  it.skipIf(lacks('gcc'))('refuses an answer file, unless the include is switched off', async () => {
    const answer = { '1.out': 'int main() {}' };
    expect(await build({ 'a.c': '#include "1.out"', ...answer })).toMatchObject(
      failure('hid "1.out" from a.c: it is named like the input or answer of a case'),
    );
    expect(
      (await build({ 'a.c': '#ifdef LOCAL\n#include "1.out"\n#endif\nint main() {}', ...answer })).kind,
    ).toBe('built');
  });

  it('refuses sources past the limit', async () => {
    expect(await build({ 'a.js': Buffer.alloc(17 * 2 ** 20, ' ') })).toMatchObject(
      failure('the limit of 16 MiB'),
    );
  });
});

describe('what cannot be built here is not CE', () => {
  it.each([
    [{ 'a.zig': '' }, 'a.zig', {}, 'a.zig is in no known language'],
    [{ 'p/a.py': '', 'p/b.rs': '' }, 'p', {}, 'p mixes Python and Rust'],
    [{ 'a.c': '' }, 'a.c', { c: { tool: 'no-such-cc' } }, 'C needs no-such-cc'],
  ])('%j', async (files, main, settings, message) => {
    expect(await build(files, { main, settings })).toMatchObject({
      kind: 'unavailable',
      message: expect.stringContaining(message),
    });
  });
});

describe('commands of the workspace or the problem', () => {
  it('builds and runs an added language', async () => {
    const shell = {
      extensions: ['.sh'],
      build: ['cp', '{source}', '{program}'],
      run: ['sh', '{program}', '{memoryMiB}'],
      env: { UNIT: 'MiB' },
    };
    const built = await build({ 'a b.SH': 'echo $1 $UNIT' }, { settings: { shell } });
    expect((await run(built, '', 32)).output).toBe('32 MiB\n');
  });

  it('stops a build that does not end, and says so', async () => {
    const slow = { extensions: ['.slow'], build: ['sleep', '5'], run: ['{program}'] };
    const buildLimits = { cpuMs: 1000, wallMs: 100, memoryKiB: 65_536, outputBytes: 1024 };
    expect(await build({ 'a.slow': '' }, { settings: { slow }, buildLimits })).toMatchObject(
      failure('did not end within 100 ms'),
    );
  });

  it('stops a build that eats memory, and says so', async () => {
    const script = 'head -c 200000000 /dev/zero | tail -c 200000000 | sleep 5';
    const greedy = { extensions: ['.greedy'], build: ['sh', '-c', script], run: ['{program}'] };
    const buildLimits = { cpuMs: 5000, wallMs: 10_000, memoryKiB: 32_768, outputBytes: 1024 };
    expect(await build({ 'a.greedy': '' }, { settings: { greedy }, buildLimits })).toMatchObject(
      failure('took more than 32 MiB of memory'),
    );
  });

  it("uses a problem's build script, but never a solution's", async () => {
    const files = { 'v/build': '#!/bin/sh\r\ncp script.txt run\r\n', 'v/script.txt': 'echo built' };
    expect((await run(await build(files, { main: 'v', role: 'problem' }))).output).toBe('built\n');
    expect((await build(files, { main: 'v' })).kind).toBe('unavailable');
  });
});

describe('with the portable runner', () => {
  const portable = workbench({ runner: 'portable' });

  it.skipIf(lacks('gcc'))('builds with headers, and keeps the answers from the compiler', async () => {
    const header = {
      'solutions/common/b.h': 'int main() { return 3; }',
      'solutions/p/1.out': 'int main() {}',
    };
    expect(
      (await portable.run(await portable.build({ 'solutions/p/a.c': '#include "../common/b.h"', ...header })))
        .exitCode,
    ).toBe(3);
    expect((await portable.build({ 'solutions/p/a.c': '#include "1.out"', ...header })).kind).toBe('failed');
  });
});

it('has an empty program for a built-in language only', async () => {
  const source = await emptySource('typescript');
  expect(await run(await buildIn('/', source.path))).toMatchObject({ exitCode: 0, output: '' });
  expect(await emptySource('zig')).toBeUndefined();
});
