import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { LanguageTableSettings } from '../model/language-settings.ts';
import { isFolder, listFolder, yamlFileNamed } from './listing.ts';
import { readYamlFile } from './yaml/file.ts';

export const SETTINGS_NAMES = ['judge.yaml', 'judge.yml'];
const UNCONFINED_KEYS = ['tool', 'env', 'expose'] as const;

/** What the judge.yaml files in force say. */
export interface WorkspaceSettings {
  readonly languages: LanguageTableSettings;
  /** Absolute folders that any solution may include or import from, in the order of the search. */
  readonly libraries: readonly string[];
  /** The folders whose judge.yaml was read, or would be if there were one. */
  readonly settingsFolders: readonly string[];
}

/**
 * Reads the workspace's judge.yaml, and then the nearest one at or above each of `folders`. A later file's entry for
 * a language replaces an earlier one's, and its libraries are searched first. `solutionFolder` comes last. It may be
 * someone else's, so a file that only it brings may set nothing that acts outside the sandbox.
 */
export function readSettings(
  cwd: string,
  root: string | undefined,
  folders: readonly string[],
  solutionFolder?: string,
): WorkspaceSettings {
  const nearest = (folder: string): string => nearestWithSettings(folder, root) ?? folder;
  const trusted = [...(root === undefined ? [] : [root]), ...folders.map(nearest)];
  const settingsFolders = [...new Set([...trusted, ...(solutionFolder ? [nearest(solutionFolder)] : [])])];
  const files = settingsFolders.flatMap(
    (folder) => readSettingsIn(cwd, folder, trusted.includes(folder)) ?? [],
  );
  return {
    languages: Object.assign({}, ...files.map(({ languages }) => languages)),
    libraries: files.toReversed().flatMap(({ libraries }) => libraries),
    settingsFolders,
  };
}

function nearestWithSettings(folder: string, root: string | undefined): string | undefined {
  if (folder === root || SETTINGS_NAMES.some((name) => existsSync(join(folder, name)))) return folder;
  return dirname(folder) === folder ? undefined : nearestWithSettings(dirname(folder), root);
}

function readSettingsIn(
  cwd: string,
  baseFolder: string,
  isTrusted: boolean,
): Omit<WorkspaceSettings, 'settingsFolders'> | undefined {
  const entry = yamlFileNamed(cwd, listFolder(cwd, baseFolder), 'judge');
  if (!entry) return undefined;
  const file = readYamlFile('judge', cwd, entry.path);
  const { languages = {}, libraries = [] } = file.content;
  for (const [id, settings] of isTrusted ? [] : Object.entries(languages)) {
    const key = UNCONFINED_KEYS.find((one) => settings[one] !== undefined);
    if (key)
      file.fail(
        ['languages', id, key],
        `"${key}" acts outside the sandbox. If this file is yours, run the judge in its folder.`,
      );
  }
  return {
    languages: Object.fromEntries(
      Object.entries(languages).map(([id, settings]) => [id, { ...settings, baseFolder }]),
    ),
    libraries: libraries.map((typed, index) => {
      const folder = resolve(baseFolder, typed.replace(/^~(?=\/|$)/, homedir));
      if (!isFolder(folder))
        file.fail(['libraries', index], `the library "${typed}" is not a folder: looked for ${folder}.`);
      return folder;
    }),
  };
}
