import { UsageError } from '../../model/errors.ts';
import { displayPath } from '../../platform/paths.ts';
import { type Entry, entryNamed, listFolder, yamlFileNamed } from '../listing.ts';
import type { ProblemPlace } from '../places.ts';
import { type ProblemSettings, problemFileSchema } from '../schemas/problem-file.ts';
import type { Workspace } from '../workspace.ts';
import { type KeyPath, readYamlFile } from '../yaml/file.ts';

/** A problem's folder, listed once, with its problem.yaml read. */
export interface ProblemFolder extends ProblemPlace {
  readonly workspace: Workspace;
  readonly entries: readonly Entry[];
  readonly hasSettings: boolean;
  readonly settings: ProblemSettings;
  /** Refuses the problem, at these keys of its problem.yaml. */
  readonly fail: (keys: KeyPath, message: string) => never;
}

/** What only another judge's package holds. */
const FOREIGN = ['problem.xml', 'problem_statement', 'submissions', 'testdata', 'domjudge-problem.ini'];

export function openProblemFolder(workspace: Workspace, place: ProblemPlace): ProblemFolder {
  const { cwd } = workspace;
  const entries = listFolder(cwd, place.folder);
  const path = yamlFileNamed(cwd, entries, 'problem')?.path;
  const opened = { ...place, workspace, entries, hasSettings: path !== undefined };
  if (path === undefined) {
    const fail = (_keys: KeyPath, message: string): never => {
      throw new UsageError(`${displayPath(cwd, place.folder)}: ${message}`);
    };
    return { ...opened, settings: {}, fail };
  }
  try {
    const file = readYamlFile(cwd, path);
    return { ...opened, settings: file.parse(problemFileSchema(), {}), fail: file.fail };
  } catch (error) {
    if (!(error instanceof UsageError) || !FOREIGN.some((name) => entryNamed(entries, name))) throw error;
    throw new UsageError(
      `${error.message}\nIf this is another judge's package, bring it in with "judge import".`,
    );
  }
}
