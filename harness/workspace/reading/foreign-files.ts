import { UsageError } from '../../model/errors.ts';
import type { Problem } from '../../model/problem.ts';
import { KIB, listOf } from '../../model/units.ts';
import { displayPath } from '../../platform/paths.ts';
import { type Entry, listFolder } from '../listing.ts';
import type { ProblemFolder } from './problem-folder.ts';
import { readHead } from './source-files.ts';

const SETTINGS =
  /^(config\.(ya?ml|ini)|problem\.(xml|conf)|(init|data|testdata)\.ya?ml|domjudge-problem\.ini|.+\.cdf)$/i;
const PROGRAMS = /^((chk|check|spj)\.\w+|output_validators?)$/i;
/** A line of those settings that changes which outputs are right, or where they go. */
const CHANGES_VERDICTS =
  /^[ \t]*(checker|interactor|filename|specialJudge|special_\w+|output_validator_flags)\s*[:=]|<(checker|interactor)\b/m;

/**
 * Another judge's package may be judged as a plain folder, but its settings and checker are not read then. They
 * are named. If the problem has no checker of its own and theirs would decide the verdict, that is an error.
 */
export function reportForeignFiles(
  { workspace: { cwd }, folder, entries, settings }: ProblemFolder,
  { checker, interactor }: Pick<Problem, 'checker' | 'interactor'>,
): string[] {
  const isDecided = checker.kind === 'programs' || interactor !== undefined || settings.checker !== undefined;
  const data = entries.filter((entry) => entry.isFolder && /^(test)?data$/i.test(entry.name));
  const found = [...entries, ...data.flatMap(({ path }) => listFolder(cwd, path))].filter(
    ({ name }) => SETTINGS.test(name) || (!isDecided && PROGRAMS.test(name)),
  );
  if (found.length === 0) return [];
  const paths = listOf(found.map(({ path }) => displayPath(cwd, path)));
  const command = `"judge import ${displayPath(cwd, folder)}"`;
  const changesVerdicts = ({ name, path, isFolder }: Entry): boolean =>
    isFolder || (SETTINGS.test(name) && CHANGES_VERDICTS.test(readHead(cwd, path, 256 * KIB)));
  if (isDecided || !found.some(changesVerdicts))
    return [`Not read: ${paths}. If this is another judge's package, bring it in with ${command}.`];
  throw new UsageError(
    `${paths} would not be read, and could change the verdict. This is another judge's package: bring it in with ${command}, or name its checker in a problem.yaml.`,
  );
}
