import { realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { type Entry, listFolder } from '../listing.ts';
import { caseFoldersUnder, refuse } from './pairs.ts';
import { readHead, stemOf } from './source-files.ts';

export const YAML_FILE = /\.ya?ml$/i;

const HIDDEN_EXTENSION = /\.(in|out|ans|ya?ml)\.txt$/i;
const OTHER_CONVENTION =
  /\.(inp|input|output|answer|expected)$|^(in|input)[-_ ]?\d+(\.txt)?$|[-_](in|input)\.txt$|^\d+\.(txt|dat)$/i;
const NOT_FOR_CASES =
  /^(programs|statement|attachments|(solution|checker|validator|generator|interactor)s?)$/i;
const HOW = 'A case is NAME.in with NAME.out or NAME.ans, or an entry in a YAML file';

/** A case that is silently left out is worse than an error, so a file that looks like one is named. */
export function refuseStrayCase(cwd: string, entry: Entry): void {
  if (entry.isFolder) return;
  if (HIDDEN_EXTENSION.test(entry.name)) {
    refuse(cwd, entry, `this file would not be read. Rename it to ${entry.name.slice(0, -4)}.`);
  }
  if (OTHER_CONVENTION.test(entry.name))
    refuse(cwd, entry, `this looks like a case, but would not be read. ${HOW}.`);
}

/** cases/<id>/ holds nothing but cases, so more is suspect there. */
export function refuseStrayAddedCase(cwd: string, entry: Entry): void {
  refuseStrayCase(cwd, entry);
  if (!entry.isFolder && /^(?!readme|notes?\b|license)[^.]*(\.(txt|json|dat|yam|yl))?$/i.test(entry.name)) {
    refuse(cwd, entry, `this looks like a case, but would not be read. ${HOW}.`);
  }
}

/** For a YAML file in a problem's folder that is neither problem.yaml nor cases.yaml. */
export function refuseStrayYaml(cwd: string, entry: Entry): void {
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

/** For a folder beside problem.yaml or cases.yaml. */
export function refuseStrayFolder(cwd: string, entry: Entry): void {
  if (NOT_FOR_CASES.test(entry.name)) return;
  const below = caseFoldersUnder(cwd, entry.path).flatMap(({ entries }) => entries);
  if (below.some(({ name }) => /\.in$/i.test(name))) {
    refuse(
      cwd,
      entry,
      'the cases in this folder would not be read. Rename it to data, or move it into data.',
    );
  }
  for (const inner of below) refuseStrayYaml(cwd, inner);
}

/** For what lies in a workspace's cases/ under the problem's name, other than the folder that is read. */
export function refuseStrayTwin(cwd: string, read: string): void {
  const id = basename(read);
  for (const entry of listFolder(cwd, dirname(read))) {
    const name = entry.isFolder ? entry.name : entry.name.replace(/\.(ya?ml|in)$/i, '');
    if (entry.name !== id && name.toLowerCase() === id.toLowerCase() && !isSameFolder(entry, read))
      refuse(cwd, entry, `these cases would not be read. Move them into cases/${id}/.`);
  }
}

/** Where the file system ignores letter case. */
function isSameFolder({ path, isFolder }: Entry, other: string): boolean {
  return isFolder && realpathSync.native(path) === realpathSync.native(other);
}
