import type { Limits, LineRule, Problem, SizeRange, SubcaseLayout } from '../model/problem.ts';
import { KIB, MIB } from '../model/units.ts';
import { locateProblem, problemFolders } from './places.ts';
import { readCases } from './reading/cases.ts';
import { reportForeignFiles } from './reading/foreign-files.ts';
import { applyOverrides, resolveGroups } from './reading/groups.ts';
import { openProblemFolder, type ProblemFolder } from './reading/problem-folder.ts';
import { findPrograms } from './reading/programs.ts';
import type { ProblemSettings } from './schemas/problem-file.ts';
import type { Workspace } from './workspace.ts';

export type ProblemSummary = Pick<Problem, 'id' | 'folder' | 'title' | 'source' | 'url' | 'topic' | 'order'>;

const ONE_LINE: LineRule = { kind: 'sum', constant: 1, inputFields: [], outputFields: [] };

/** In natural order: the workspace's own and the shipped ones. */
export function listProblemIds(workspace: Workspace): string[] {
  return problemFolders(workspace).map(({ name }) => name);
}

/** `extensions` are those of the known languages, with the dot. */
export function loadProblem(
  workspace: Workspace,
  idOrFolder: string,
  extensions: readonly string[],
): Problem {
  const problem = openProblemFolder(workspace, locateProblem(workspace, idOrFolder));
  const { settings } = problem;
  const programs = findPrograms(problem, extensions);
  const sizes = sizesOf(problem);
  const { cases, memberships, notices } = readCases(problem, programs.generator && sizes);
  const adjusted = applyOverrides(problem, cases);
  return {
    ...summaryOf(problem),
    ...programs,
    limits: limitsOf(settings),
    checkerArgs: settings.checkerArgs ?? [],
    checkerScore: settings.checkerScore ?? 'fraction',
    validatorArgs: settings.validatorArgs ?? [],
    sizes,
    inputFile: settings.inputFile,
    outputFile: settings.outputFile,
    subcases: subcasesOf(problem),
    groups: resolveGroups(problem, adjusted, memberships),
    maxScore: settings.maxScore,
    cases: adjusted,
    notices: [...notices, ...reportForeignFiles(problem, programs)],
  };
}

export function summaryOf({ id, folder, settings }: ProblemFolder): ProblemSummary {
  const [title, source, url, topic] = [settings.title, settings.source, settings.url, settings.topic].map(
    (text) => text?.replace(/\s+/g, ' ').trim() || undefined,
  );
  return { id, folder, title, source, url, topic, order: settings.order };
}

function limitsOf({
  timeLimit = 2000,
  memoryLimit = 256 * MIB,
  outputLimit = 64 * MIB,
}: ProblemSettings): Limits {
  return { cpuMs: timeLimit, memoryKiB: Math.ceil(memoryLimit / KIB), outputBytes: outputLimit };
}

function sizesOf({ settings, fail }: ProblemFolder): SizeRange {
  const { min = 1, max = 100, stressMax = max } = settings.sizes ?? {};
  if (min > stressMax || stressMax > max) {
    fail(['sizes'], `sizes need min <= stressMax <= max, but these are ${min}, ${stressMax} and ${max}.`);
  }
  return { min, max, stressMax };
}

function subcasesOf({ settings: { subcases }, fail }: ProblemFolder): SubcaseLayout | undefined {
  if (!subcases) return undefined;
  const {
    sentinel,
    framing = sentinel ? 'sentinel' : 'eof',
    inputLines = ONE_LINE,
    outputLines = ONE_LINE,
  } = subcases;
  if (sentinel && framing !== 'sentinel') {
    fail(
      ['subcases', 'sentinel'],
      `a sentinel has no use with "framing: ${framing}". Remove one of the two.`,
    );
  }
  if (inputLines.kind === 'sum' && inputLines.constant + inputLines.inputFields.length === 0) {
    fail(['subcases', 'inputLines'], 'a sub-case takes at least one line of input.');
  }
  return { framing, sentinel: sentinel ?? '0', inputLines, outputLines };
}
