import { UsageError } from '../../model/errors.ts';
import type { Case, SizeRange } from '../../model/problem.ts';
import { type Entry, yamlFileNamed } from '../listing.ts';
import { folderFor, owningRootsOf } from '../places.ts';
import { readYamlFile } from '../yaml/file.ts';
import { quoted } from '../yaml/source.ts';
import { casesInFile, type WrittenCase } from './case-file.ts';
import { type CaseFolder, caseFoldersUnder, pairsIn } from './pairs.ts';
import type { ProblemFolder } from './problem-folder.ts';
import { stemOf } from './source-files.ts';
import {
  refuseStrayAddedCase,
  refuseStrayCase,
  refuseStrayFolder,
  refuseStrayTwin,
  refuseStrayYaml,
  YAML_FILE,
} from './strays.ts';

/** The `group` key of a case in a YAML file. */
export interface GroupMembership {
  readonly group: string;
  readonly name: string;
  readonly origin: string;
}

/** For reading cases without checking their sizes against the generator. */
export const ANY_SIZE: SizeRange = { min: 0, max: Infinity, stressMax: Infinity };

type FoundCase = Case | WrittenCase;

/** In order: cases.yaml, the pairs in the problem's folder, then cases/<id>/. */
export function readCases(
  problem: ProblemFolder,
  sizes: SizeRange | undefined,
): { cases: Case[]; memberships: GroupMembership[] } {
  const { workspace, entries, id } = problem;
  const { cwd } = workspace;
  const caseFile = yamlFileNamed(cwd, entries, 'cases');
  return assignNames([
    ...(caseFile ? casesInFile(readYamlFile('cases', cwd, caseFile.path), 'case', sizes) : []),
    ...ownPairs(problem, caseFile),
    ...owningRootsOf(workspace, problem).flatMap((root) =>
      addedCases(cwd, folderFor(cwd, root, 'cases', id), sizes),
    ),
  ]);
}

/** Pairs lie in the folder itself and under data/. With no YAML file to say otherwise, under any folder. */
function ownPairs(
  { workspace: { cwd }, folder, entries, hasSettings }: ProblemFolder,
  caseFile?: Entry,
): Case[] {
  const below = entries.flatMap((entry): CaseFolder[] => {
    if (!entry.isFolder) return [];
    if (entry.name.toLowerCase() === 'data') return caseFoldersUnder(cwd, entry.path);
    if (!hasSettings && !caseFile) return caseFoldersUnder(cwd, entry.path, `${entry.name}/`, [folder]);
    refuseStrayFolder(cwd, entry);
    return [];
  });
  const pairs = [{ path: folder, prefix: '', entries }, ...below].flatMap((caseFolder) => {
    for (const entry of caseFolder.entries) {
      refuseStrayCase(cwd, entry);
      if (entry !== caseFile && !/^problem\.y/i.test(entry.name)) refuseStrayYaml(cwd, entry);
    }
    return pairsIn(cwd, caseFolder);
  });
  return [...pairs.filter(({ sample }) => sample), ...pairs.filter(({ sample }) => !sample)];
}

export function addedCases(cwd: string, path: string, sizes: SizeRange | undefined): FoundCase[] {
  refuseStrayTwin(cwd, path);
  return caseFoldersUnder(cwd, path).flatMap((folder) => {
    for (const entry of folder.entries) refuseStrayAddedCase(cwd, entry);
    const written = folder.entries
      .filter((entry) => !entry.isFolder && YAML_FILE.test(entry.name))
      .flatMap((entry) =>
        casesInFile(readYamlFile('cases', cwd, entry.path), folder.prefix + stemOf(entry), sizes),
      );
    return [...written, ...pairsIn(cwd, folder)].map((one) => ({ ...one, isAdded: true }));
  });
}

function assignNames(found: readonly FoundCase[]): { cases: Case[]; memberships: GroupMembership[] } {
  const origins = new Map<string, string>();
  for (const one of found) {
    if ('isNamed' in one && !one.isNamed) continue;
    const first = origins.get(one.name);
    if (first !== undefined) {
      throw new UsageError(
        `${one.origin}: the case at ${first} is named ${quoted(one.name)} too. Rename one.`,
      );
    }
    origins.set(one.name, one.origin);
  }
  const memberships: GroupMembership[] = [];
  const cases = found.map((one) => {
    if (!('isNamed' in one)) return one;
    const { isNamed, group, ...rest } = one;
    let { name, origin } = rest;
    for (let copy = 2; !isNamed && origins.has(name); copy++) name = `${rest.name}-${copy}`;
    origins.set(name, origin);
    if (group !== undefined) memberships.push({ group, name, origin });
    return { ...rest, name };
  });
  return { cases, memberships };
}
