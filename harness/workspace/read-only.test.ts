import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../testing/folders.ts';
import { judgeIn } from '../testing/launcher.ts';

it('judges in a read-only workspace, and changes none of its files', async () => {
  const cwd = folderWith({ 'problems/p/1.in': '', 'problems/p/1.out': '1', 'a.js': 'console.log(1)' });
  const paths = ['', ...readdirSync(cwd, { recursive: true })].map((name) => join(cwd, name));
  // Modes do not bind root, so the files' times are looked at too. The root's own may change for .judge/.
  const changeTimes = () => paths.slice(1).map((path) => statSync(path).mtimeMs);
  const before = changeTimes();
  for (const path of paths) chmodSync(path, 0o555);
  const { stdout, exitCode } = await judgeIn(cwd, ['p', 'a.js']);
  for (const path of paths) chmodSync(path, 0o755);
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining('Accepted')]);
  expect(changeTimes()).toEqual(before);
});
