// Loads one of the command's bundles with V8's compiled code from an earlier run, which saves parsing it again.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { COMMANDS } from '../cli/commands.ts';
import type { main } from '../cli/main.ts';
import { cached, findCached } from '../platform/cache.ts';

/** A hash of the bundles, put in when they are built. V8 itself checks only the length of the source. */
declare const BUNDLE_ID: string;
/** Resolves from the package, wherever the bundles were put. */
declare const BUNDLE_REQUIRE: NodeJS.Require;

const word = process.argv[2] ?? '-';
const isProblem = !Object.hasOwn(COMMANDS, word) && word !== 'help' && !word.startsWith('-');
const command = isProblem ? 'run' : Object.hasOwn(COMMANDS, word) ? word : 'other';
const filename = join(__dirname, command === 'run' ? 'run.cjs' : 'all.cjs');

// Only what has run is compiled, so each command keeps code of its own, from its first success.
const key = `${BUNDLE_ID.slice(0, 24)}-${command}-${process.version}-${process.arch}`;
const entry = findCached('code', key);
const script = new Script(readFileSync(filename, 'latin1'), {
  filename,
  cachedData: entry === undefined ? undefined : readFileSync(join(entry, 'code')),
});
const bundle = { exports: {} as { main: typeof main } };
script.runInThisContext()(bundle, BUNDLE_REQUIRE, filename);

void bundle.exports.main().then(async ({ hasWorked }) => {
  if (entry !== undefined || !hasWorked) return;
  const keeping = cached('code', key, (folder) =>
    writeFileSync(join(folder, 'code'), script.createCachedData()),
  );
  await Promise.allSettled([keeping]);
});
