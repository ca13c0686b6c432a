import { extname } from 'node:path';
import { displayPath } from '../../model/paths.ts';
import type { Expectation } from '../../model/problem.ts';
import { KIB } from '../../model/units.ts';
import { type Entry, listFolder } from '../listing.ts';
import { parseExpectation } from './expectation.ts';
import { isPlausibleSource, isProgram, readHead, stemOf } from './source-files.ts';

const MAIN_FUNCTION = /\b(int|void|signed|int32_t|auto|fn|func|fun)\s+main\s*\(/;

/** The source files directly in a folder, and its subfolders that hold any. */
export function programsIn(cwd: string, folder: string, extensions: readonly string[]): Entry[] {
  return listFolder(cwd, folder).filter((entry) => isProgram(cwd, entry, extensions));
}

/** One program has a file named main, and beside it only parts: of its language, with no main function. */
export function isOneSolution(cwd: string, programs: readonly Entry[]): boolean {
  const files = programs.filter((entry) => !entry.isFolder);
  const main = files.find(isMain);
  const isPart = (file: Entry): boolean =>
    languageOf(file) === (main && languageOf(main)) &&
    !MAIN_FUNCTION.test(readHead(cwd, file.path, 256 * KIB));
  return main !== undefined && files.every((file) => file === main || isPart(file));
}

/** What a file declares; for a folder, what the first of its files to declare anything does, main first. */
export function expectationOf(
  cwd: string,
  entry: Entry,
  extensions: readonly string[],
): Expectation | undefined {
  if (!entry.isFolder)
    return parseExpectation(readHead(cwd, entry.path, 8 * KIB), displayPath(cwd, entry.path));
  const files = listFolder(cwd, entry.path).filter(
    (one) => !one.isFolder && isPlausibleSource(one.name, extensions),
  );
  for (const file of new Set([...files.filter(isMain), ...files])) {
    const expectation = expectationOf(cwd, file, extensions);
    if (expectation) return expectation;
  }
  return undefined;
}

function isMain(entry: Entry): boolean {
  return /^(main|__main__)$/i.test(stemOf(entry));
}

function languageOf({ name }: Entry): string {
  return extname(name)
    .toLowerCase()
    .replace(/^\.(cc|cpp|cxx|c\+\+)$/, '.c')
    .replace(/^\.[cm]?[jt]s$/, '.js');
}
