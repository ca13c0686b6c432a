import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, parse, sep } from 'node:path';
import { NoProblemForSource } from '../../model/errors.ts';
import { displayPath } from '../../platform/paths.ts';
import { type Entry, entryNamed, listFolder } from '../listing.ts';
import type { Workspace } from '../workspace.ts';
import { type Candidate, isNamedFor } from './candidate.ts';
import { cphCandidates } from './cph-files.ts';
import { hasProblemYaml, pairsBeside, pairsNear } from './nearby-pairs.ts';

/**
 * The problem that a source file's place or name points to. The kinds of evidence are tried from the surest to the
 * loosest. If the first kind that finds anything finds several problems, the user must choose.
 */
export function problemOfSource(
  workspace: Workspace,
  problems: readonly Entry[],
  path: string,
): Candidate['place'] {
  const { cwd } = workspace;
  const source = join(realpathSync.native(dirname(path)), basename(path));
  const { dir: folder, name: stem } = parse(source);
  const byName = (fits: (id: string) => boolean): Candidate[] =>
    problems.filter(({ name }) => fits(name.toLowerCase())).map((entry) => listed(entry, 'by its name'));
  const evidence = [
    () => holdingProblem(workspace, problems, folder),
    () => [
      ...byName((id) => squeezed(id) === squeezed(stem)),
      ...cphCandidates(cwd, source),
      ...pairsNear(workspace, source),
    ],
    // poj2286-ida.cpp, 1850A.cpp for cf1850a, and p1379/main.cpp.
    () =>
      byName(
        (id) =>
          (id.length > 1 && /^[-_. ]/.test(stem.slice(id.length)) && isNamedFor(stem, id)) ||
          (/^\d{3}/.test(stem) && id.replace(/^[a-z]+/, '') === squeezed(stem)) ||
          id === basename(folder).toLowerCase(),
      ),
    () => pairsBeside(workspace, folder),
  ];
  for (const find of evidence) {
    const found = [...new Map(find().map((one) => [one.place.cphFile ?? one.place.folder, one])).values()];
    if (found.length === 1) return found[0].place;
    if (found.length > 1) throw ambiguity(displayPath(cwd, path), found);
  }
  throw new NoProblemForSource(
    `Nothing tells which problem ${displayPath(cwd, path)} solves. Name the problem before the file, or put its cases beside it, as test/1.in and test/1.out.`,
  );
}

/** The problem whose solutions/<id>/ is this folder, or holds it. */
export function problemOfSolutions(
  workspace: Workspace,
  problems: readonly Entry[],
  folder: string,
): Entry | undefined {
  const parent = dirname(folder);
  if (parent === folder) return undefined;
  if (basename(parent) !== 'solutions') return problemOfSolutions(workspace, problems, parent);
  const own = listFolder(workspace.cwd, join(dirname(parent), 'problems'));
  return entryNamed(own, basename(folder)) ?? entryNamed(problems, basename(folder));
}

function holdingProblem(workspace: Workspace, problems: readonly Entry[], folder: string): Candidate[] {
  const entry =
    problemOfSolutions(workspace, problems, folder) ??
    problems.find(
      ({ path }) => existsSync(path) && (folder + sep).startsWith(realpathSync.native(path) + sep),
    ) ??
    (hasProblemYaml(listFolder(workspace.cwd, folder))
      ? { name: basename(folder), path: folder }
      : undefined);
  return entry ? [listed(entry, 'by its place')] : [];
}

function listed({ name, path }: Pick<Entry, 'name' | 'path'>, reason: string): Candidate {
  return { place: { id: name, folder: path }, argument: name, reason };
}

/** `abc300_a`, `ABC300-A` and `abc300a` are one name. */
function squeezed(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, '');
}

function ambiguity(source: string, candidates: readonly Candidate[]): NoProblemForSource {
  const choices = candidates.map(({ argument, reason }) => `  ${argument}  (${reason})`);
  return new NoProblemForSource(
    `${source} could belong to ${candidates.length} problems. Name one of these before the file:\n\n${choices.join('\n')}`,
  );
}
