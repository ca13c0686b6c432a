import { withAgreement } from '../../contracts/agreement.ts';
import type { CheckedReport, CompareEvent } from '../../contracts/comparison.ts';
import type { JudgeEvent } from '../../contracts/events.ts';
import type { SolutionReport } from '../../contracts/report.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Program } from '../../languages/program.ts';
import type { Case, Solution } from '../../model/problem.ts';
import { buildAll } from '../judge/builds.ts';
import type { SkipOptions } from '../judge/skipping.ts';
import { judgeSolutions } from '../judge/trials.ts';

/** A solution that builds, and how it fared on the cases. */
export interface Contestant {
  readonly solution: Solution;
  readonly program: Program;
  readonly report: SolutionReport;
}

/** The first pass: every solution on every case, in parallel. */
export async function checkAll(
  engine: Engine,
  solutions: readonly Solution[],
  cases: readonly Case[],
  { bail, keepGoing, onEvent: emit }: SkipOptions & { readonly onEvent?: (event: CompareEvent) => void },
): Promise<{ checked: CheckedReport; contestants: Contestant[] }> {
  let done = 0;
  function onEvent(event: JudgeEvent): void {
    if (event.type === 'solution')
      emit?.({
        type: 'progress',
        label: `Judging ${event.solution.name}`,
        done: done++,
        total: solutions.length,
      });
    else if (event.type !== 'case' && event.type !== 'verdict') emit?.(event);
  }

  const judged = await judgeSolutions(engine, {
    solutions,
    cases,
    bail,
    keepGoing,
    runsParts: false,
    onEvent,
  });
  const reports = new Map(judged.solutions.map((report) => [report.name, report]));
  const contestants = (await buildAll(engine, solutions)).flatMap(({ solution, build }) => {
    const report = reports.get(solution.name);
    return report && build.kind === 'built' ? [{ solution, program: build.program, report }] : [];
  });
  return { checked: withAgreement(judged), contestants };
}
