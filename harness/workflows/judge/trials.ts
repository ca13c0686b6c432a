import type { JudgeEvent } from '../../contracts/events.ts';
import { foldEvents, type JudgeReport } from '../../contracts/report.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Case, Solution } from '../../model/problem.ts';
import type { CaseResult } from '../../model/result.ts';
import { allowanceNotices, type BuiltSolution, buildAll, languageOf } from './builds.ts';
import { createEntrant, type Entrant } from './entrant.ts';
import { createSkipper, groupsByCase, type SkipOptions } from './skipping.ts';
import { runInfo, summarise } from './summary.ts';

export interface Trials extends SkipOptions {
  readonly solutions: readonly Solution[];
  readonly cases: readonly Case[];
  /** Whether to run parts of a solution's first failing case, to find the sub-case at fault. */
  readonly runsParts: boolean;
  readonly onEvent?: (event: JudgeEvent) => void;
}

/** A solution that did not build has one step, with no case. */
interface Step {
  readonly built: BuiltSolution;
  readonly turn?: { readonly entrant: Entrant; readonly testCase: Case; readonly place: number };
}

/** Judges every solution on every case, in one stream, so that no job waits between solutions. */
export async function judgeSolutions(engine: Engine, trials: Trials): Promise<JudgeReport> {
  const events: JudgeEvent[] = [];
  const emit = (event: JudgeEvent): void => {
    events.push(event);
    trials.onEvent?.(event);
  };
  let current: { readonly built: BuiltSolution; readonly results: CaseResult[] } | undefined;

  function finish(): void {
    if (!current) return;
    const { solution, build } = current.built;
    emit({
      type: 'verdict',
      solution: solution.name,
      summary: summarise(engine, solution, build, trials.cases, current.results),
    });
    current = undefined;
  }

  function take(judged: CaseResult | undefined, { built, turn }: Step): void {
    const { name, argument, expectation } = built.solution;
    if (current?.built !== built) {
      finish();
      current = { built, results: [] };
      emit({
        type: 'solution',
        solution: { name, argument, language: languageOf(built.build), expected: expectation },
      });
    }
    if (judged && turn) {
      const result = turn.entrant.settle(judged);
      current.results.push(result);
      emit({ type: 'case', solution: name, result });
    }
    if (!turn || current.results.length === trials.cases.length) finish();
  }

  emit({ type: 'start', run: runInfo(engine, trials.cases, trials.solutions.length) });
  const built = await buildAll(engine, trials.solutions);
  for (const message of allowanceNotices(engine, built)) emit({ type: 'notice', message });
  await engine.each({
    items: steps(engine, built, trials),
    work: async ({ turn }, job) => turn?.entrant.judge(job, turn.testCase, turn.place),
    take,
  });
  finish();
  return foldEvents(events, engine.signal.aborted);
}

function* steps(engine: Engine, solutions: readonly BuiltSolution[], trials: Trials): Generator<Step> {
  const groupsOf = groupsByCase(engine.problem.groups);
  for (const built of solutions) {
    const { solution, build } = built;
    if (build.kind !== 'built') {
      yield { built };
      continue;
    }
    // A variant that is meant to be too slow is not worth two more time limits.
    const runsParts = trials.runsParts && !solution.expectation?.verdicts.includes('TLE');
    const entrant = createEntrant(solution, build.program, createSkipper(groupsOf, trials), runsParts);
    for (const [place, testCase] of trials.cases.entries())
      yield { built, turn: { entrant, testCase, place } };
  }
}
