import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { cached, cacheKey, findCached } from '../platform/cache.ts';

/** A hash of the command's bundle. It is not defined in the library, or when the sources are run as they are. */
declare const BUNDLE_ID: string | undefined;

/** Loading a parser takes over half as long as Node takes to start, so the command caches what it has parsed. */
export function remembered<Value>(inputs: readonly (string | Buffer)[], compute: () => Value): Value {
  if (typeof BUNDLE_ID === 'undefined') return compute();
  // A schema may expand `~`.
  const key = cacheKey(BUNDLE_ID, homedir(), ...inputs);
  const entry = findCached('yaml', key);
  if (entry) return JSON.parse(readFileSync(join(entry, 'value.json'), 'utf8'));
  const value = compute();
  const json = JSON.stringify(value);
  if (isDeepStrictEqual(JSON.parse(json), value))
    void Promise.allSettled([
      cached('yaml', key, (folder) => writeFileSync(join(folder, 'value.json'), json)),
    ]);
  return value;
}
