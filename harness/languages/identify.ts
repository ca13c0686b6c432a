import { basename, extname } from 'node:path';
import { Unavailable } from './errors.ts';
import type { Language } from './language.ts';
import { python2Error } from './python/python-2.ts';
import { conventionalEntry } from './sources/entry.ts';
import { type LanguageTable, languageOfFile, sourceExtensions } from './table.ts';

/** A file's language, or the one language of a folder's files. */
export function identify(
  table: LanguageTable,
  path: string,
  listing: readonly string[] | undefined,
): Language {
  const names = listing ?? [path];
  const found = [...new Set(names.flatMap((name) => languageOfFile(table, name) ?? []))];
  if (found.length === 0) throw noLanguage(table, path, names, listing !== undefined);
  const entry = conventionalEntry(names.filter((name) => languageOfFile(table, name)));
  const language = found.length === 1 ? found[0] : entry && languageOfFile(table, entry);
  if (language) return language;
  const mixture = found.map(({ name }) => name).join(' and ');
  throw new Unavailable(
    `${basename(path)} mixes ${mixture}. Name the file that the program starts in "main".`,
    'mixed-languages',
  );
}

function noLanguage(
  table: LanguageTable,
  path: string,
  names: readonly string[],
  isFolder: boolean,
): Unavailable {
  if (names.some((name) => extname(name).toLowerCase() === '.py2')) return python2Error(path);
  const fault = isFolder ? 'holds no source file in a known language' : 'is in no known language';
  return new Unavailable(
    `${basename(path)} ${fault}. Known: ${sourceExtensions(table).join(' ')}. A workspace adds others under "languages" in judge.yaml.`,
    'unknown-language',
  );
}
