import { basename, dirname, parse, sep } from 'node:path';
import { UsageError } from '../../model/errors.ts';
import { displayPath } from '../../platform/paths.ts';
import { type Entry, listFolder } from '../listing.ts';
import { caseFoldersUnder, pairsIn } from '../reading/pairs.ts';
import { isPlausibleSource, stemOf } from '../reading/source-files.ts';
import type { Workspace } from '../workspace.ts';
import { type Candidate, isNamedFor } from './candidate.ts';

const CASE_FOLDER = /^(tests?|samples?|examples?|cases|data|test[-_]?(cases?|data))$/i;
/** Where the two halves of each pair lie apart. */
const HALF_FOLDER = /^(in|out|inputs?|outputs?|answers?)$/i;
const PROBLEM_PROGRAM = /^(solution|checker|validator|generator|interactor)$/i;
const WORKSPACE_FOLDER = /^(problems|solutions|cases|templates)$/i;

/** Whom a case or a folder is named for: the source being judged, another source beside it, or neither. */
type Owner = (name: string) => 'own' | 'other' | undefined;

/** Pairs in the source's folder, and in the folders directly below it. Those named for the source come first. */
export function pairsNear({ cwd, root }: Workspace, source: string): Candidate[] {
  const { dir: folder, name: stem } = parse(source);
  const entries = listFolder(cwd, folder);
  const ownerOf = ownersAmong(entries, stem);
  const below = entries.filter((entry) => {
    if (!entry.isFolder || HALF_FOLDER.test(entry.name)) return false;
    if (folder === root && WORKSPACE_FOLDER.test(entry.name)) return false;
    return (
      CASE_FOLDER.test(entry.name) ||
      ownerOf(entry.name) === 'own' ||
      (!ownerOf(entry.name) && !holdsSolution(cwd, entry.path))
    );
  });
  const found = [folder, ...below.map(({ path }) => path)].flatMap((path) => {
    const isOwnFolder = path !== folder && ownerOf(basename(path)) === 'own';
    return candidateIn(cwd, path, {
      stem,
      ownerOf: isOwnFolder ? () => undefined : ownerOf,
      isSourceFolder: path === folder,
    }).map((candidate) => ({
      candidate,
      isOwn: isOwnFolder || Boolean(candidate.place.sharedFolder?.casePrefix),
    }));
  });
  const own = found.filter(({ isOwn }) => isOwn);
  return (own.length > 0 ? own : found).map(({ candidate }) => candidate);
}

/** `tests/` beside `src/`. */
export function pairsBeside({ cwd, root }: Workspace, folder: string): Candidate[] {
  const parent = dirname(folder);
  return orNone(() => listFolder(cwd, parent))
    .filter(
      ({ name, isFolder }) =>
        isFolder && CASE_FOLDER.test(name) && !(parent === root && WORKSPACE_FOLDER.test(name)),
    )
    .flatMap(({ path }) =>
      candidateIn(cwd, path, { stem: '', ownerOf: () => undefined, isSourceFolder: false }),
    );
}

export function hasProblemYaml(entries: readonly Entry[]): boolean {
  return entries.some(({ name }) => /^(problem|cases)\.ya?ml$/i.test(name));
}

export function hasPairs(cwd: string, folder: string): boolean {
  return pairsIn(cwd, caseFoldersUnder(cwd, folder)).cases.size > 0;
}

/** In a round, sources are named by letter, and the cases of `c` may be there before `c.cpp` is. */
function ownersAmong(entries: readonly Entry[], stem: string): Owner {
  const sources = entries.filter((entry) => !entry.isFolder && isPlausibleSource(entry.name, [])).map(stemOf);
  const stems = [stem, ...sources, ...(/^[a-z]$/i.test(stem) ? 'abcdefghijklmnopqrstuvwxyz' : '')]
    .filter((one) => one === stem || !CASE_FOLDER.test(one))
    .sort((a, b) => b.length - a.length);
  return (name) => {
    const owner = stems.find((one) => isNamedFor(name, one));
    return owner === undefined ? undefined : owner.toLowerCase() === stem.toLowerCase() ? 'own' : 'other';
  };
}

function candidateIn(
  cwd: string,
  folder: string,
  {
    stem,
    ownerOf,
    isSourceFolder,
  }: { readonly stem: string; readonly ownerOf: Owner; readonly isSourceFolder: boolean },
): Candidate[] {
  const entries = orNone(() => listFolder(cwd, folder));
  const isDeep = !isSourceFolder && CASE_FOLDER.test(basename(folder));
  const searched = entries.filter(({ name, isFolder }) => isFolder && (isDeep || HALF_FOLDER.test(name)));
  const readNames = (): string[] => {
    const below = searched.flatMap(({ name, path }) => caseFoldersUnder(cwd, path, `${name}/`));
    return [...pairsIn(cwd, [{ path: folder, prefix: '', entries }, ...below]).cases.values()].map(
      ({ name }) => name,
    );
  };
  const owners = (isSourceFolder || isDeep ? readNames() : orNone(readNames)).map(ownerOf);
  if (owners.every((owner) => owner === 'other') && !hasProblemYaml(entries)) return [];
  const isShared = owners.includes('own');
  const leftOut = entries.filter(
    (entry) =>
      (isShared && ownerOf(entry.name) === 'other') ||
      (isSourceFolder && entry.isFolder && !searched.includes(entry)),
  );
  const sharedFolder = { leftOut: leftOut.map(({ name }) => name), casePrefix: isShared ? `${stem}-` : '' };
  const shown = displayPath(cwd, folder);
  const argument = basename(shown) === shown && !shown.startsWith('.') ? `.${sep}${shown}` : shown;
  return [
    {
      place: { id: isShared ? stem : basename(folder), folder, sharedFolder },
      argument,
      reason: 'a folder of cases',
    },
  ];
}

/** Such a folder is another problem's, with a solution of its own. */
function holdsSolution(cwd: string, folder: string): boolean {
  return orNone(() => listFolder(cwd, folder)).some(
    (entry) =>
      !entry.isFolder &&
      /\.(c|cc|cpp|py|java|rs|go|kt|[jt]s)$/i.test(entry.name) &&
      !PROBLEM_PROGRAM.test(stemOf(entry)),
  );
}

/** A neighbouring folder may hold anything, and what is wrong with it is no fault of this source. */
function orNone<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof UsageError) return [];
    throw error;
  }
}
