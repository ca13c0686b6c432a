import { realpathSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import type { FileData } from '../../model/data.ts';
import { UsageError } from '../../model/errors.ts';
import type { Case } from '../../model/problem.ts';
import { displayPath } from '../../platform/paths.ts';
import { type Entry, listFolder, unreadable } from '../listing.ts';
import { refuseOversizedCase } from '../size-limits.ts';
import { readHead } from './source-files.ts';

/** A listed folder, and what the names of the cases in it start with: nothing, or `secret/g1/`. */
export interface CaseFolder {
  readonly path: string;
  readonly prefix: string;
  readonly entries: readonly Entry[];
}

const PAIR_FILE = /\.(in|out|ans)$/i;

/** A folder and all below it, parents first. A link back to a parent is not followed. */
export function caseFoldersUnder(
  cwd: string,
  path: string,
  prefix = '',
  parents: string[] = [],
): CaseFolder[] {
  const entries = listFolder(cwd, path);
  if (entries.length === 0) return [];
  const real = realpathSync.native(path);
  if (parents.includes(real)) return [];
  const below = entries
    .filter((entry) => entry.isFolder)
    .flatMap((entry) => caseFoldersUnder(cwd, entry.path, `${prefix}${entry.name}/`, [...parents, real]));
  return [{ path, prefix, entries }, ...below];
}

/** Each NAME.in directly in the folder, with its NAME.out or NAME.ans if there is one. */
export function pairsIn(cwd: string, folder: CaseFolder): Case[] {
  const inputs = new Map<string, Entry>();
  const answers = new Map<string, Entry[]>();
  for (const entry of folder.entries) {
    const extension = entry.isFolder ? undefined : PAIR_FILE.exec(entry.name)?.[1];
    if (extension === undefined) continue;
    const stem = entry.name.slice(0, -extension.length - 1).toLowerCase();
    if (extension.length === 3) answers.set(stem, [...(answers.get(stem) ?? []), entry]);
    else if (inputs.has(stem)) refuse(cwd, entry, `${inputs.get(stem)?.name} has the same name. Rename one.`);
    else inputs.set(stem, entry);
  }
  for (const [stem, [answer, other]] of answers) {
    // A compiler's a.out is no answer.
    if (!inputs.has(stem) && answer.name !== 'a.out') {
      refuse(cwd, answer, `this answer has no input. Add ${answer.name.slice(0, -4)}.in, or remove it.`);
    }
    if (inputs.has(stem) && answer.name === 'a.out' && readHead(cwd, answer.path, 64).includes('\0'))
      refuse(
        cwd,
        answer,
        'this is a compiled program, and would be taken for the answer to a.in. Remove it.',
      );
    if (other) refuse(cwd, answer, `${other.name} could be the answer too. Keep one of the two.`);
  }
  const shownFolder = folder.path === cwd ? '' : displayPath(cwd, folder.path) + sep;
  return Array.from(inputs, ([stem, input]) => {
    const name = folder.prefix + input.name.slice(0, -3);
    const answer = answers.get(stem)?.[0];
    return {
      name,
      origin: shownFolder + input.name,
      sample: /^sample|\/sample[^/]*$/i.test(name),
      input: fileData(cwd, input, shownFolder),
      answer: answer && fileData(cwd, answer, shownFolder),
    };
  });
}

function fileData(cwd: string, entry: Entry, shownFolder: string): FileData {
  let size: number;
  try {
    const stats = statSync(entry.path);
    if (!stats.isFile()) throw new Error('not a regular file');
    size = stats.size;
  } catch (error) {
    throw unreadable(cwd, entry.path, error);
  }
  refuseOversizedCase(size, shownFolder + entry.name);
  return { path: entry.path, size };
}

export function refuse(cwd: string, entry: Entry, message: string): never {
  throw new UsageError(`${displayPath(cwd, entry.path)}: ${message}`);
}
