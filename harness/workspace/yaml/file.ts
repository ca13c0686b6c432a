import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseYaml } from '#parse-yaml';
import { UsageError } from '../../model/errors.ts';
import { cached, cacheKey, findCached } from '../../platform/cache.ts';
import { displayPath } from '../../platform/paths.ts';
import type { ParsedYaml, YamlContent, YamlKind } from './parse.ts';
import { type KeyPath, readYamlBytes } from './source.ts';

/** A hash of the command's bundle. It is not defined in the library, or when the sources are run as they are. */
declare const BUNDLE_ID: string | undefined;

export interface YamlFile<Kind extends YamlKind> {
  readonly content: YamlContent<Kind>;
  /** For a file that is a list, where each item starts: `cases/p1379/added.yaml:7`. */
  readonly itemPlaces: readonly string[];
  fail(keys: KeyPath, message: string): never;
}

export function readYamlFile<Kind extends YamlKind>(kind: Kind, cwd: string, path: string): YamlFile<Kind> {
  const [shownPath, bytes] = [displayPath(cwd, path), readYamlBytes(cwd, path)];
  const parse = (): ParsedYaml<Kind> => parseYaml(kind, shownPath, bytes);
  const { content, itemLines } = remembered([kind, bytes], () => {
    const { content, lineOf } = parse();
    return { content, itemLines: Array.isArray(content) ? content.map((_, index) => lineOf([index])) : [] };
  });
  return {
    content,
    itemPlaces: itemLines.map((line) => `${shownPath}:${line}`),
    fail(keys, message) {
      throw new UsageError(`${shownPath}:${parse().lineOf(keys)}: ${message}`);
    },
  };
}

/** Parsing two small files takes over half as long as Node takes to start, so the command caches the result. */
function remembered<Value>(inputs: readonly (string | Buffer)[], compute: () => Value): Value {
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
