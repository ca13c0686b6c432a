import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Source } from '../../../model/problem.ts';

/** Makes a copy of a program in which some files, named by their paths, have new texts. */
export type Copier = (texts: ReadonlyMap<string, string>) => Source;

/**
 * `inputs` are the files that the program's build reads. Each copy repeats their whole paths below a new folder in
 * `scratch`, so that relative imports find what they found before.
 */
export function copierOf(source: Source, inputs: readonly string[], scratch: string): Copier {
  return (texts) => {
    const root = mkdtempSync(join(scratch, 'copy-'));
    const placeOf = (path: string): string => join(root, realpathSync.native(path).replace(':', ''));
    for (const path of inputs) {
      mkdirSync(dirname(placeOf(path)), { recursive: true });
      writeFileSync(placeOf(path), texts.get(path) ?? readFileSync(path));
    }
    const copiedFolders = (folders: readonly string[]): string[] =>
      folders.filter(existsSync).map(placeOf).filter(existsSync);
    return {
      ...source,
      path: placeOf(source.path),
      importRoots: copiedFolders(source.importRoots),
      closedFolders: copiedFolders(source.closedFolders),
    };
  };
}
