import { extname } from 'node:path';
import type { Expectation } from '../../model/problem.ts';
import { KIB } from '../../model/units.ts';
import { displayPath } from '../../platform/paths.ts';
import { type Entry, listFolder } from '../listing.ts';
import { parseExpectation } from './expectation.ts';
import { caseFoldersUnder } from './pairs.ts';
import { isPlausibleSource, isProgram, readHead, stemOf } from './source-files.ts';

const MAIN_FUNCTION = /\b(int|void|signed|int32_t|auto|fn|func|fun)\s+main\s*\(/;
const IMPORT_LINE = /^.*\b(import|from|require)\b.*$/gm;
const NOT_NAME = /[^\w\x80-\uffff]+/;

/** The source files directly in a folder, and its subfolders that hold any. */
export function programsIn(cwd: string, folder: string, extensions: readonly string[]): Entry[] {
  return listFolder(cwd, folder).filter((entry) => isProgram(cwd, entry, extensions));
}

/**
 * A folder is one program if it has a file named main and every other source is a module of it: in the same
 * language, and with no main function. Scripts have no main function, so a script is a module if it is imported.
 */
export function isOneSolution(
  cwd: string,
  programs: readonly Entry[],
  extensions: readonly string[],
): boolean {
  const main = programs.find((entry) => !entry.isFolder && isMain(entry));
  if (!main) return false;
  const sources = programs
    .flatMap((entry) =>
      entry.isFolder ? caseFoldersUnder(cwd, entry.path).flatMap(({ entries }) => entries) : entry,
    )
    .filter((entry) => !entry.isFolder && isPlausibleSource(entry.name, extensions))
    .map((file) => ({ file, text: readHead(cwd, file.path, 256 * KIB) }));
  const imported = new Set(
    sources.flatMap(({ text }) => text.match(IMPORT_LINE)?.join(' ').split(NOT_NAME) ?? []),
  );
  const isNamed = (file: Entry): boolean =>
    /^(__init__|index)$/.test(stemOf(file)) ||
    stemOf(file)
      .split(NOT_NAME)
      .every((word) => imported.has(word));
  const isScript = ['.py', '.js'].includes(languageOf(main));
  return sources.every(
    ({ file, text }) =>
      file === main ||
      (languageOf(file) === languageOf(main) && (isScript ? isNamed(file) : !MAIN_FUNCTION.test(text))),
  );
}

/** A file's `expect:` comment. For a folder, the first one in its files, starting with main. */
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
