// Loads the command's bundle with V8's compiled code from an earlier run, which saves parsing it again.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type { main } from '../cli/main.ts';
import { cached, findCached } from '../runner/cache.ts';

/** A hash of the bundle, put in when it is built. V8 itself checks only the length of the source. */
declare const BUNDLE_ID: string;

const filename = join(__dirname, 'main.cjs');
const key = `${BUNDLE_ID.slice(0, 24)}-${process.version}-${process.arch}`;
const entry = findCached('code', key);
const script = new Script(`(function (module, require, __filename) {${readFileSync(filename, 'utf8')}\n})`, {
  filename,
  cachedData: entry === undefined ? undefined : readFileSync(join(entry, 'code')),
});
const bundle = { exports: {} as { main: typeof main } };
script.runInThisContext()(bundle, createRequire(import.meta.url), filename);

void bundle.exports.main().then(async ({ hasJudged }) => {
  // Only what has run is compiled, so the code is kept after the command whose start matters most.
  if (entry !== undefined || !hasJudged) return;
  const keeping = cached('code', key, (folder) =>
    writeFileSync(join(folder, 'code'), script.createCachedData()),
  );
  await Promise.allSettled([keeping]);
});
