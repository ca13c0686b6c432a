import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { type Files, folderWith } from '../../testing/folders.ts';
import { pasteBundle } from '../paste-bundle.ts';
import { languageTable } from '../table.ts';

async function bundle(files: Files): Promise<string> {
  const source = { path: join(folderWith(files), Object.keys(files)[0]), importRoots: [], closedFolders: [] };
  return (await pasteBundle(source, languageTable({}))).text;
}

function outputOf(script: string): string {
  return execFileSync(process.execPath, [join(folderWith({ 'a.cjs': script }), 'a.cjs')], {
    input: '21',
    encoding: 'utf8',
  });
}

it('makes one plain script that keeps names and comments', async () => {
  const script = await bundle({
    'a.ts': `import { readFileSync as read } from 'node:fs';
import { twice } from './twice.ts';
// The idea.
const text: string = read(0, 'utf8') ?? ''; // All of it.
console.log(twice(Number(text)), \`
// not a comment\`);
export { text };`,
    'twice.ts': '/** Doubles. */\nexport function twice(value: number): number { return 2 * value; }',
  });
  expect(outputOf(script)).toBe('42 \n// not a comment\n');
  for (const kept of ['// The idea.\n', '; // All of it.\n', '/** Doubles. */\nfunction twice(value)'])
    expect(script).toContain(kept);
  expect(script).not.toMatch(/node:|\?\?|__toESM/);
});

it.each([
  [
    'top-level await',
    'a.ts',
    "import fs, * as all from 'fs'; console.log(await fs.readFileSync(0) * 2 + all.constants.F_OK)",
  ],
  ['await beside require', 'a.ts', "console.log(await require('node:fs').readFileSync(0) * 2)"],
  ['import.meta.main', 'a.ts', 'if (import.meta.main) console.log(42)'],
  [
    'a guard by import.meta.url',
    'a.mjs',
    "import { fileURLToPath } from 'node:url'; const __filename = fileURLToPath(import.meta.url); await 0; if (process.argv[1] === __filename) console.log(42)",
  ],
  ['a strict module', 'a.mjs', 'try { undeclared = 0 } catch { console.log(42) }'],
  ['sloppy code', 'a.js', 'with (console) log(052)'],
])('bundles %s', async (_, name, text) => {
  expect(outputOf(await bundle({ [name]: text }))).toBe('42\n');
});

it('takes in npm packages, and what a made require loads', async () => {
  const script = await bundle({
    'a.mjs': `import { createRequire } from 'module'; import twice from 'twice';
      const require = createRequire(import.meta.url);
      console.log(twice(require('./number.cjs')));`,
    'number.cjs': 'module.exports = 21',
    'node_modules/twice/index.js': 'module.exports = (n) => 2 * n',
  });
  expect(outputOf(script)).toBe('42\n');
  expect(script).not.toContain('judge-test');
});

it('refuses a syntax error by its line, and another language', async () => {
  await expect(bundle({ 'a.ts': '\nlet = = 1' })).rejects.toThrow(/^a\.ts:2: /);
  await expect(bundle({ 'a.rs': '' })).rejects.toThrow('a.rs is Rust. Only TypeScript, ');
});
