import { resolve } from 'node:path';
import { UsageError } from '../../model/errors.ts';
import { BUILT_IN_CHECKERS, type Problem } from '../../model/problem.ts';
import { didYouMean } from '../../model/suggest.ts';
import { sourceAt } from '../../workspace/places.ts';
import { isSourceFile } from '../../workspace/reading/source-files.ts';
import type { Workspace } from '../../workspace/workspace.ts';

export interface CheckerOptions {
  /** In place of the problem's: a built-in comparison, or the path of a checker program. */
  readonly checker?: string;
  /** Numbers match within this, absolutely or relatively. */
  readonly tolerance?: number;
}

/** The problem, with the checker that the user asked for. */
export function withChosenChecker(
  workspace: Workspace,
  problem: Problem,
  { checker, tolerance }: CheckerOptions,
): Problem {
  if (checker === undefined && tolerance === undefined) return problem;
  if (problem.interactor)
    throw new UsageError(
      `${problem.id} is interactive, so its interactor decides: --checker and --tolerance do not apply.`,
    );
  const chosen = checker === undefined ? problem : withChecker(workspace, problem, checker);
  if (tolerance === undefined) return chosen;
  const { checker: own, checkerArgs } = chosen;
  if (own.kind === 'built-in' && own.name === 'icpc')
    return { ...chosen, checkerArgs: [...checkerArgs, 'float_tolerance', `${tolerance}`] };
  if (own.kind === 'built-in' && ['lines', 'tokens'].includes(own.name))
    return { ...chosen, checker: { ...own, tolerance } };
  throw new UsageError('--tolerance has no effect on this checker. Add --checker tokens to use it.');
}

/** The problem's checker arguments were meant for its own checker, so they are dropped. */
function withChecker(workspace: Workspace, problem: Problem, typed: string): Problem {
  const plain = {
    ...problem,
    checkerArgs: [],
    cases: problem.cases.map((one) => ({ ...one, checkerArgs: undefined })),
  };
  const name = BUILT_IN_CHECKERS.find((one) => one === typed.toLowerCase());
  if (name)
    return {
      ...plain,
      checker: { ...(problem.checker.kind === 'built-in' && problem.checker), kind: 'built-in', name },
    };
  const path = resolve(workspace.cwd, typed);
  if (!isSourceFile(path)) {
    const advice =
      didYouMean(typed, BUILT_IN_CHECKERS) || ` Those built in: ${BUILT_IN_CHECKERS.join(', ')}.`;
    throw new UsageError(`--checker ${typed} is neither built in nor a source file.${advice}`);
  }
  const program = {
    source: sourceAt(workspace, problem, path),
    protocol: /\.ts$/i.test(path) ? 'kit' : 'testlib',
  } as const;
  return { ...plain, checker: { kind: 'programs', programs: [program] } };
}
