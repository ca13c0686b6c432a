// A case that is silently left out can turn a wrong solution into an accepted one. So a file that is surely a
// case and would not be read is an error, and one that may be a case gets a notice.
import { realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { UnpairedFile } from '../../model/pairing/pair-files.ts';
import { nearest } from '../../model/suggest.ts';
import { listOf } from '../../model/units.ts';
import { displayPath } from '../../platform/paths.ts';
import { type Entry, entryNamed, listFolder } from '../listing.ts';
import { problemFolders } from '../places.ts';
import type { Workspace } from '../workspace.ts';
import { refuse } from './pairs.ts';
import { readHead, stemOf } from './source-files.ts';

export const YAML_FILE = /\.ya?ml$/i;

const HOW = 'A case is NAME.in with NAME.out, or an entry in a YAML file';

export function reportUnpaired(cwd: string, unpaired: readonly UnpairedFile<Entry>[]): string[] {
  for (const { file, role, duplicateOf } of unpaired.filter(({ isCertain }) => isCertain)) {
    if (duplicateOf) refuse(cwd, file, `${duplicateOf.name} could be the ${role} too. Keep one of the two.`);
    if (role === 'input') refuse(cwd, file, `this looks like a case, but would not be read. ${HOW}.`);
    const input = /\.(out|ans)$/i.test(file.name)
      ? `${file.name.slice(0, -4)}.in`
      : 'one with a matching name';
    refuse(cwd, file, `this answer has no input. Add ${input}, or remove it.`);
  }
  const paths = unpaired.map(({ file }) => displayPath(cwd, file.path));
  return paths.length > 0 ? [`Not judged, as nothing pairs with them: ${listOf(paths)}. ${HOW}.`] : [];
}

/** cases/<id>/ holds nothing but cases, so more is suspect there. */
export function refuseUnreadAddedFile(cwd: string, entry: Entry): void {
  if (/^(?!readme|notes?\b|license)[^.]*(\.(txt|json|dat|yam|yl))?$/i.test(entry.name)) {
    refuse(cwd, entry, `this looks like a case, but would not be read. ${HOW}.`);
  }
  refuseHiddenYaml(cwd, entry);
}

/** For a file in a problem's folder that is neither problem.yaml nor cases.yaml. */
export function refuseUnreadYaml(cwd: string, entry: Entry): void {
  refuseHiddenYaml(cwd, entry);
  if (entry.isFolder || !YAML_FILE.test(entry.name)) return;
  const stem = stemOf(entry).toLowerCase();
  if (stem !== 'problem' && distance(stem, 'problem') <= 2) {
    refuse(cwd, entry, 'this file would not be read. Did you mean "problem.yaml"?');
  }
  if (/^\W*- +(name|sample|input|generate):/m.test(readHead(cwd, entry.path, 4096))) {
    refuse(
      cwd,
      entry,
      "these cases would not be read. Move them to the problem's cases.yaml, or to the workspace's cases/<id>/.",
    );
  }
}

/** Notepad saves cases.yaml as cases.yaml.txt. */
function refuseHiddenYaml(cwd: string, entry: Entry): void {
  if (!/\.ya?ml\.txt$/i.test(entry.name)) return;
  refuse(cwd, entry, `this file would not be read. Rename it to ${entry.name.slice(0, -4)}.`);
}

/** Looks beside `read`, which is cases/<id>/, for a file or folder that was meant for the same problem. */
export function reportMisnamedCases(workspace: Workspace, read: string): string[] {
  const { cwd } = workspace;
  const id = basename(read);
  return listFolder(cwd, dirname(read)).flatMap((entry) => {
    const name = entry.isFolder ? entry.name : entry.name.replace(/\.(ya?ml|in)$/i, '');
    if (entry.name === id || (!entry.isFolder && name === entry.name)) return [];
    const cure = `Move them into cases/${id}/.`;
    if (name.toLowerCase() === id.toLowerCase()) {
      return isSameFolder(entry, read) ? [] : refuse(cwd, entry, `these cases would not be read. ${cure}`);
    }
    if (!nearest(name, [id]) && !nearest(id, [name])) return [];
    if (entryNamed(problemFolders(workspace), name)) return [];
    const shown = displayPath(cwd, entry.path);
    return `${shown} is not judged, as there is no problem "${name}". Are these cases of ${id}? ${cure}`;
  });
}

/** Where the file system ignores letter case. */
function isSameFolder({ path, isFolder }: Entry, other: string): boolean {
  return isFolder && realpathSync.native(path) === realpathSync.native(other);
}
