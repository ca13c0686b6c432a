import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type { main } from '../cli/main.ts';
import { cached, findCached } from '../platform/cache.ts';
import { libraryLoader } from './libraries.ts';

/** A hash of the bundle, put in when it is built. V8 itself checks only the length of the source. */
declare const BUNDLE_ID: string;

/** Runs the bundle with the code that V8 compiled in an earlier run, which saves parsing it again. */
export async function start(requireFromPackage: NodeJS.Require): Promise<void> {
  const filename = join(__dirname, 'judge.cjs');
  const key = `${BUNDLE_ID}-${process.version}-${process.arch}`;
  const entry = findCached('code', key);
  const script = new Script(readFileSync(filename, 'latin1'), {
    filename,
    cachedData: entry === undefined ? undefined : readFileSync(join(entry, 'code')),
  });
  const bundle = { exports: {} as { main: typeof main } };
  script.runInThisContext()(bundle, libraryLoader(requireFromPackage), BUNDLE_ID);
  const { hasRunProgram } = await bundle.exports.main();
  // V8 compiles only the functions that have been called, so the code is kept after the command that most needs it.
  if (entry !== undefined || !hasRunProgram) return;
  const keep = (folder: string): void => writeFileSync(join(folder, 'code'), script.createCachedData());
  await Promise.allSettled([cached('code', key, keep)]);
}
