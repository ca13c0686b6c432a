import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { folderWith } from '../harness/testing/folders.ts';
import { judgeJson } from '../harness/testing/launcher.ts';

const entries = readdirSync(import.meta.dirname, { withFileTypes: true });
const IDS = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);

test.each(IDS)('the programs of %s import nothing from outside its folder but the kit', async (id) => {
  const folder = join(import.meta.dirname, id);
  const { metafile } = await build({
    absWorkingDir: folder,
    entryPoints: readdirSync(folder).filter((name) => /(?<!\.test)\.ts$/.test(name)),
    external: ['practice-judge/kit'],
    platform: 'node',
    outdir: 'unwritten',
    bundle: true,
    metafile: true,
    write: false,
  });
  const files = Object.keys(metafile.inputs);
  expect(files).toContain('solution.ts');
  expect(files.filter((path) => path.startsWith('..'))).toEqual([]);
});

test('a problem that is copied into another workspace judges there', async () => {
  const cwd = folderWith();
  cpSync(join(import.meta.dirname, 'poj2449'), join(cwd, 'problems/copy'), { recursive: true });
  const { json } = await judgeJson(cwd, ['copy', 'reference', '--case', 'sample']);
  expect(json.solutions[0].cases).toMatchObject([{ name: 'sample', verdict: 'AC' }]);
});
