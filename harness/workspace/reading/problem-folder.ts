import { UsageError } from '../../model/errors.ts';
import { displayPath } from '../../platform/paths.ts';
import { type Entry, entryNamed, listFolder, yamlFileNamed } from '../listing.ts';
import type { ProblemPlace } from '../places.ts';
import type { ProblemSettings } from '../schemas/problem-file.ts';
import type { Workspace } from '../workspace.ts';
import { readYamlFile, type YamlFile } from '../yaml/file.ts';
import type { KeyPath } from '../yaml/source.ts';

/** A problem's folder, listed once, with its problem.yaml read. */
export interface ProblemFolder extends ProblemPlace {
  readonly workspace: Workspace;
  readonly entries: readonly Entry[];
  readonly hasSettings: boolean;
  readonly settings: ProblemSettings;
  readonly placesOf: YamlFile<'problem'>['placesOf'];
  /** Throws an error that names the line of problem.yaml where these keys are. */
  readonly fail: (keys: KeyPath, message: string) => never;
}

/** What only another judge's package holds. */
const FOREIGN_FILES = ['problem.xml', 'problem_statement', 'submissions', 'testdata', 'domjudge-problem.ini'];

export function openProblemFolder(workspace: Workspace, place: ProblemPlace): ProblemFolder {
  const { cwd } = workspace;
  const entries = listFolder(cwd, place.folder);
  const path = yamlFileNamed(cwd, entries, 'problem')?.path;
  const opened = { ...place, workspace, entries, hasSettings: path !== undefined };
  if (path === undefined) {
    const fail = (_keys: KeyPath, message: string): never => {
      throw new UsageError(`${displayPath(cwd, place.folder)}: ${message}`);
    };
    return { ...opened, settings: {}, placesOf: () => [], fail };
  }
  try {
    const file = readYamlFile('problem', cwd, path);
    return { ...opened, settings: file.content, placesOf: file.placesOf, fail: file.fail };
  } catch (error) {
    if (!(error instanceof UsageError) || !FOREIGN_FILES.some((name) => entryNamed(entries, name)))
      throw error;
    throw new UsageError(
      `${error.message}\nIf this is another judge's package, bring it in with "judge import".`,
    );
  }
}
