import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { folderWith, writeFiles } from '../../testing/folders.ts';
import { languageTable } from '../table.ts';
import { toolchainAt } from './search.ts';
import { describeToolchains } from './toolchain.ts';

afterEach(() => vi.unstubAllEnvs());

const describeOne = async (id: string) =>
  (await describeToolchains(languageTable({}).filter((language) => language.id === id)))[0];

it('names a missing compiler, with how to get it', async () => {
  vi.stubEnv('PATH', folderWith());
  expect(await describeOne('java')).toMatchObject({
    found: false,
    cure: expect.stringMatching(/javac.*Install a JDK/),
  });
});

it("asks a version manager's shim once, and again when the version has changed", async () => {
  const root = folderWith({
    version: '3.1\n',
    'versions/3.1/bin/python': '',
    'versions/3.22/bin/python': '',
  });
  const shim = `#!/bin/sh
    read version < "${root}/version"; echo $version >> "${root}/asked"
    echo '{ "path": "${root}/versions/'$version'/bin/python", "version": "CPython '$version'", "sites": [], "folders": [] }'`;
  writeFiles(root, { 'shims/python3': shim });
  chmodSync(join(root, 'shims/python3'), 0o755);
  vi.stubEnv('PATH', join(root, 'shims'));
  await describeOne('python');
  expect(await describeOne('python')).toMatchObject({ path: join(root, 'versions/3.1/bin/python') });
  writeFiles(root, { version: '3.22\n' });
  expect(await describeOne('python')).toMatchObject({ version: 'CPython 3.22' });
  expect(readFileSync(join(root, 'asked'), 'utf8')).toBe('3.1\n3.22\n');
});

it('exposes an installation, but not a home folder that has a bin of its own', () => {
  const home = folderWith({ 'bin/tool': '', 'sdk/bin/tool': '', 'diary.txt': '' });
  vi.stubEnv('HOME', home);
  expect(toolchainAt(join(home, 'sdk/bin/tool'), '').readable).toEqual([join(home, 'sdk')]);
  expect(toolchainAt(join(home, 'bin/tool'), '').readable).toEqual([join(home, 'bin')]);
});
