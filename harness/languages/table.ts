import { extname, isAbsolute } from 'node:path';
import { UsageError } from '../model/errors.ts';
import type { LanguageSettings, LanguageTableSettings } from '../model/language-settings.ts';
import { didYouMean } from '../model/suggest.ts';
import { BUILT_IN_LANGUAGES } from './built-ins.ts';
import { ADDED_LANGUAGE, customRecipe, PLACEHOLDERS } from './custom/recipe.ts';
import type { Language } from './language.ts';

/** Where two languages claim an extension, the earlier has it. */
export type LanguageTable = readonly Language[];

/** The built-in languages, with the changes and additions of a workspace's judge.yaml. */
export function languageTable(settings: LanguageTableSettings): LanguageTable {
  const configured = Object.entries(settings).map(([id, entry]) => configure(id, entry));
  const claiming = configured.filter(({ id }) => settings[id].extensions);
  refuseSharedExtensions(claiming);
  const others = BUILT_IN_LANGUAGES.map(
    (builtIn) => configured.find(({ id }) => id === builtIn.id) ?? builtIn,
  );
  return [...claiming, ...others.filter((language) => !claiming.includes(language))];
}

export function sourceExtensions(table: LanguageTable): string[] {
  return [...new Set(table.flatMap((language) => language.extensions))];
}

/** Letter case matters only where the table tells two extensions apart by it, as with `.c` and `.C`. */
export function languageOfFile(table: LanguageTable, path: string): Language | undefined {
  const owner = (extension: string) => table.find((language) => language.extensions.includes(extension));
  return owner(extname(path)) ?? owner(extname(path).toLowerCase());
}

function configure(id: string, entry: LanguageSettings): Language {
  const builtIn = BUILT_IN_LANGUAGES.find((language) => language.id === id);
  const fault = faultOfEntry(entry) ?? (builtIn ? undefined : faultOfAddition(id, entry));
  if (fault) throw new UsageError(`judge.yaml: languages.${id}: ${fault}`);
  const base = builtIn ?? { ...ADDED_LANGUAGE, id, name: id };
  const { name = base.name, extensions = base.extensions } = entry;
  return {
    ...base,
    ...entry,
    name,
    extensions,
    ...((entry.build || entry.run) && { recipe: customRecipe, instruments: undefined }),
  };
}

function faultOfAddition(id: string, entry: LanguageSettings): string | undefined {
  if (entry.extensions?.length && entry.run) return undefined;
  const ids = BUILT_IN_LANGUAGES.map((language) => language.id);
  return `a new language needs "extensions" and "run". The built-in ones are ${ids.join(', ')}.${didYouMean(id, ids)}`;
}

function faultOfEntry({ extensions, expose, build, run, tool, flags }: LanguageSettings): string | undefined {
  const extension = extensions?.find((text) => !/^\.[^./\\\s]+$/.test(text));
  if (extension !== undefined) return `an extension is written like ".go", not "${extension}".`;
  const folder = expose?.find((path) => !isAbsolute(path));
  if (folder !== undefined) return `"expose" takes absolute paths, not "${folder}".`;
  if (build?.length === 0 || run?.length === 0) return 'a command cannot be empty.';
  if ((build || run) && (tool || flags))
    return 'with "build" or "run", put the tool and its flags in that command.';
  if (!build && run?.some((word) => word.includes('{program}'))) {
    return '"run" uses {program}, but there is no "build" to make it.';
  }
  const used = [...(build ?? []), ...(run ?? [])].flatMap((word) => word.match(/(?<!\$)\{\w+\}/g) ?? []);
  const unknown = used.find((name) => !PLACEHOLDERS.includes(name));
  return (
    unknown && `${unknown} is not one of ${PLACEHOLDERS.join(', ')}.${didYouMean(unknown, PLACEHOLDERS)}`
  );
}

function refuseSharedExtensions(languages: LanguageTable): void {
  for (const language of languages) {
    for (const extension of language.extensions) {
      const first = languages.find((other) => other.extensions.includes(extension)) ?? language;
      if (first === language) continue;
      throw new UsageError(
        `judge.yaml: languages.${language.id}: ${extension} already belongs to ${first.id}.`,
      );
    }
  }
}
