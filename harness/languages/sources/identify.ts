import { basename, extname } from 'node:path';
import { type Language, Unavailable } from '../recipe.ts';
import { type LanguageTable, languageOfFile, sourceExtensions } from '../table.ts';

export const PYTHON_2 =
  'is Python 2, which is not built in. Port it to Python 3, or add a language for .py2 files in judge.yaml.';

const ENTRY_NAMES = [/^(__main__|main)\.[^.]+$/i, /^src[\\/]main\.[^.]+$/, /^(index|solution)\.[^.]+$/i];

/** A file's language, or the one language of a folder's files. */
export function identify(
  table: LanguageTable,
  path: string,
  listing: readonly string[] | undefined,
): Language {
  const names = listing ?? [path];
  const found = [...new Set(names.flatMap((name) => languageOfFile(table, name) ?? []))];
  if (found.length === 0) throw new Unavailable(noLanguage(table, path, names, listing !== undefined));
  const entry = conventionalEntry(names.filter((name) => languageOfFile(table, name)));
  const language = found.length === 1 ? found[0] : entry && languageOfFile(table, entry);
  if (language) return language;
  const mixture = found.map(({ name }) => name).join(' and ');
  throw new Unavailable(
    `${basename(path)} mixes ${mixture}. Name the file that the program starts in "main".`,
  );
}

export function conventionalEntry(names: readonly string[]): string | undefined {
  return ENTRY_NAMES.flatMap((pattern) => names.filter((name) => pattern.test(name)))[0];
}

function noLanguage(table: LanguageTable, path: string, names: readonly string[], isFolder: boolean): string {
  if (names.some((name) => extname(name).toLowerCase() === '.py2')) return `${basename(path)} ${PYTHON_2}`;
  const fault = isFolder ? 'holds no source file in a known language' : 'is in no known language';
  return `${basename(path)} ${fault}. Known: ${sourceExtensions(table).join(' ')}. A workspace adds others under "languages" in judge.yaml.`;
}
