import { CannotHold, type OutgoingJudge, type OutgoingProblem } from './outgoing.ts';
import { hasPartialScores } from './subtasks.ts';

/** The problem's checker or interactor, for a site that runs one program, from one file, with no arguments. */
export function soleJudgeOf(
  outgoing: OutgoingProblem,
): (OutgoingJudge & Required<Pick<OutgoingJudge, 'single'>>) | undefined {
  const { checkers, interactor, problem } = outgoing;
  const [judge, second] = [interactor ?? [], checkers].flat();
  if (!judge) return undefined;
  const { name, single, ownText, protocol } = judge;
  if (second)
    throw new CannotHold(interactor ? 'a checker that runs after the interactor' : 'more than one checker');
  if (!single) throw new CannotHold(`${name}, which cannot be made one file`);
  const args = [problem.checkerArgs, ...problem.cases.map(({ checkerArgs = [] }) => checkerArgs)];
  // An import from Polygon passes these to every checker, though few look at them.
  const ignoresArgs = (list: readonly string[]) =>
    list[0] === '--testset' && !/\bgroup\b|getGroup/.test(ownText);
  if (args.some((list) => list.length > 0 && !ignoresArgs(list)))
    throw new CannotHold(`the arguments of ${name} (checkerArgs)`);
  if (protocol === 'testlib' && !/testlib|["'`]ok /.test(single.data.toString('latin1'))) {
    throw new CannotHold(
      `${name}, which gives its verdict by exit code alone. It must also start its stderr with "ok " or "wrong answer "`,
    );
  }
  if (
    hasPartialScores(outgoing) &&
    protocol !== 'lemon' &&
    (protocol === 'icpc' || !problem.checkerScore.startsWith('fraction'))
  ) {
    throw new CannotHold(`partial scores from ${name} that are not fractions of a case's points`);
  }
  return { ...judge, single };
}

/** The flags of a built-in comparison, for a site that compares every case alike. */
export function sharedCheckerArgs({ problem }: OutgoingProblem): readonly string[] {
  const lists = problem.cases.map(({ checkerArgs = problem.checkerArgs }) => checkerArgs);
  if (new Set(lists.map(String)).size > 1)
    throw new CannotHold('a comparison that differs from case to case');
  return lists[0];
}
