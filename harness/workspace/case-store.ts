import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { sizeOf } from '../model/data.ts';
import { codeOf, UsageError } from '../model/errors.ts';
import type { Case } from '../model/problem.ts';
import { displayPath } from '../platform/paths.ts';
import { systemReason } from './listing.ts';
import { folderFor, owningRootsOf, type ProblemPlace, writableHomeOf } from './places.ts';
import { readCases } from './reading/cases.ts';
import { openProblemFolder } from './reading/problem-folder.ts';
import { refuseOversizedCase } from './size-limits.ts';
import { isInstalled, noWorkspaceError, type Workspace } from './workspace.ts';
import { appendCase, appendEntries, fitsYaml } from './writing/append-case.ts';
import { type NewCase, unusedName } from './writing/new-case.ts';
import { asFileName, writePair } from './writing/pair.ts';
import { caseWithInput } from './writing/same-input.ts';
import type { CaseEntry } from './yaml/writing.ts';

export interface SavedCase {
  /** Unique within the problem, so `--case` finds it. */
  readonly name: string;
  /** The YAML file or the .in file, from the user's folder. */
  readonly savedTo: string;
  /** False when a case had this input already. Then nothing was written, and the rest describes that case. */
  readonly isNew: boolean;
}

/**
 * Adds a case, and changes no byte that was there. A large or binary one becomes a pair of files, as does every
 * case of a problem outside problems/. Throws a UsageError if there is no folder to save it in.
 */
export async function saveCase(
  workspace: Workspace,
  problem: ProblemPlace,
  one: NewCase,
): Promise<SavedCase> {
  const folder = requireCaseFolder(workspace, problem);
  for (const data of [one.input, one.answer]) if (data) refuseOversizedCase(sizeOf(data), 'the new case');
  return whileLocked(workspace.cwd, folder, () => {
    // Read afresh: another judge may have added one since the problem was loaded.
    const { cases } = readCases(openProblemFolder(workspace, problem), () => undefined);
    const duplicate = !one.allowsDuplicate && caseWithInput(cases, one.input);
    if (duplicate) return asSaved(duplicate);
    const isYaml = folder !== problem.folder && fitsYaml(one);
    // A pair has no `group` key, so it joins a group by lying in a folder of that name.
    const groupFolder = !isYaml && one.group ? `${one.group.split('/').map(asFileName).join('/')}/` : '';
    const prefix = (problem.sharedFolder?.casePrefix ?? '') + groupFolder;
    const wanted = one.name && (isYaml ? one.name : asFileName(one.name));
    const name = unusedName(cases, wanted && prefix + wanted, prefix + one.file);
    const pairFolder = groupFolder && folder === problem.folder ? join(folder, 'data') : folder;
    const path = isYaml ? appendCase(workspace.cwd, folder, name, one) : writePair(pairFolder, name, one);
    return { name, savedTo: displayPath(workspace.cwd, path), isNew: true };
  });
}

/** Adds cases that are `generate` lines. In a problem outside problems/, they go into its cases.yaml. */
export function saveGeneratedCases(
  workspace: Workspace,
  problem: ProblemPlace,
  file: string,
  entries: readonly (CaseEntry & { readonly name: string })[],
): Promise<SavedCase[]> {
  const folder = requireCaseFolder(workspace, problem);
  return whileLocked(workspace.cwd, folder, () => {
    const taken: Pick<Case, 'name'>[] = readCases(
      openProblemFolder(workspace, problem),
      () => undefined,
    ).cases;
    const named = entries.map((entry) => {
      const name = unusedName(taken, entry.name, file);
      taken.push({ name });
      return { ...entry, name };
    });
    const path = appendEntries(workspace.cwd, folder, folder === problem.folder ? 'cases' : file, named);
    return named.map(({ name }) => ({ name, savedTo: displayPath(workspace.cwd, path), isNew: true }));
  });
}

/** Where new cases go. Undefined for a shipped problem outside any workspace, and inside an installed package. */
export function caseFolderOf(workspace: Workspace, problem: ProblemPlace): string | undefined {
  const root = writableHomeOf(workspace, problem);
  if (root !== undefined) return folderFor(workspace.cwd, root, 'cases', problem.id);
  const isLoose = owningRootsOf(workspace, problem).length === 0 && !isInstalled(problem.folder);
  return isLoose ? problem.folder : undefined;
}

export function requireCaseFolder(workspace: Workspace, problem: ProblemPlace): string {
  const folder = caseFolderOf(workspace, problem);
  if (folder === undefined) throw noWorkspaceError('cases');
  return folder;
}

export function asSaved({ name, origin }: Case): SavedCase {
  return { name, savedTo: origin.replace(/:\d+$/, ''), isNew: false };
}

/** A lock whose holder was killed counts as stale after 10 s, so the wait is longer than that. */
async function whileLocked<Result>(cwd: string, folder: string, work: () => Result): Promise<Result> {
  const retries = { retries: 300, minTimeout: 5, maxTimeout: 100, randomize: true };
  const options = { lockfilePath: join(folder, '.lock'), onCompromised: () => {} };
  try {
    mkdirSync(folder, { recursive: true });
    // The library would also retry in a folder that cannot be written to, so the first try is made without.
    const release = await lock(folder, options).catch((error) =>
      codeOf(error) === 'ELOCKED' ? lock(folder, { ...options, retries }) : Promise.reject(error),
    );
    try {
      return work();
    } finally {
      await release();
    }
  } catch (error) {
    if (!/^E(ACCES|PERM|ROFS|EXIST|NOTDIR|LOCKED)$/.test(codeOf(error) ?? '')) throw error;
    throw new UsageError(
      `${displayPath(cwd, folder)}: a case cannot be saved here (${systemReason(error)}).`,
    );
  }
}
