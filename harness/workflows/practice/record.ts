import type { Attempt } from '../../contracts/progress.ts';
import type { JudgeReport } from '../../contracts/report.ts';
import type { Problem, Solution } from '../../model/problem.ts';
import { isWithin } from '../../platform/paths.ts';
import { recordAttempts } from '../../workspace/history.ts';
import { problemFolders } from '../../workspace/places.ts';
import { isShippedVariant } from '../../workspace/shipped.ts';
import { writableRoot } from '../../workspace/workspace.ts';
import { findSelection, type JudgeOptions, judgeSelection, type Selection } from '../judge/judge.ts';

/** Judges as the command does. The library's `judge` leaves no trace in the workspace. */
export async function judgeAndRecord(options: JudgeOptions): Promise<JudgeReport> {
  const selection = findSelection(options);
  const report = await judgeSelection(selection, options);
  await record(selection, options, report);
  return report;
}

/** Adds to the history whatever in the run was a real attempt at the problem. */
export async function record(
  selection: Selection,
  options: JudgeOptions,
  report: JudgeReport,
): Promise<void> {
  const { project, problem, solutions } = selection;
  const root = writableRoot(project.workspace);
  if (root === undefined || report.interrupted || !isFullRun(selection, options)) return;
  const attempts = report.solutions.flatMap(({ name, verdict, slowestMs, score }, place): Attempt[] => {
    const isVerdict = verdict !== 'JE' && verdict !== 'UNCHECKED' && verdict !== 'SKIPPED';
    if (!isVerdict || !isUsersOwn(problem, solutions[place])) return [];
    return [{ at: new Date().toISOString(), problem: problem.id, solution: name, verdict, slowestMs, score }];
  });
  // A loose folder of cases may have the name of a listed problem, and is not that problem.
  if (attempts.length > 0 && problemFolders(project.workspace).some(({ path }) => path === problem.folder))
    await recordAttempts(root, attempts);
}

/** Every case, under the problem's own limits. `all`, or a folder of a class's work, is a survey. */
function isFullRun({ problem, cases, solutions }: Selection, options: JudgeOptions): boolean {
  const { debug, timeLimitMs, memoryLimitKiB, solutions: named = [] } = options;
  const isSurvey = solutions.length > named.length || named.some((word) => word.toLowerCase() === 'all');
  return cases.length === problem.cases.length && !isSurvey && !debug && !timeLimitMs && !memoryLimitKiB;
}

/** A variant that is meant to fail is a test of the problem. */
function isUsersOwn(problem: Problem, { source, expectation }: Solution): boolean {
  const isMeantToPass = expectation?.verdicts.includes('AC') ?? true;
  return isMeantToPass && !isWithin(problem.folder, source.path) && !isShippedVariant(source.path);
}
