import type { JudgeEvent, SolutionSummary } from '../../contracts/events.ts';
import type { Program } from '../../languages/program.ts';
import type { Case } from '../../model/problem.ts';
import type { CaseResult } from '../../model/result.ts';
import { type Dependencies, dependenciesOf } from '../../workspace/dependencies.ts';
import { findOneSolution } from '../../workspace/solutions.ts';
import { buildAll } from '../judge/builds.ts';
import { findSubjects, type JudgeOptions } from '../judge/judge.ts';
import { summarise } from '../judge/summary.ts';
import { judgeSolutions } from '../judge/trials.ts';
import { withEngine } from '../session.ts';
import { record } from './record.ts';

export interface RoundOptions extends Omit<JudgeOptions, 'solutions'> {
  readonly solution: string;
  /** Names of the cases to run first. */
  readonly failing: ReadonlySet<string>;
  /** Called once the solution is found, and again when the build has shown what it imports. */
  onDependencies(dependencies: Dependencies, isComplete: boolean): void;
}

/** One round of `judge watch`. Everything is read afresh, since anything may have been edited. */
export async function judgeRound(round: RoundOptions): Promise<void> {
  const options = { ...round, solutions: [round.solution] };
  const subjects = findSubjects(options);
  const { project, problem, solutions, cases } = subjects;
  const solution = findOneSolution(project.workspace, problem, round.solution, project.extensions);
  const dependenciesWith = ({ inputs, missing }: Pick<Program, 'inputs' | 'missing'>): Dependencies =>
    dependenciesOf(project.workspace, problem, project.extensions, {
      sources: [solution.source.path, ...inputs],
      missing,
    });
  round.onDependencies(dependenciesWith({ inputs: [], missing: [] }), false);

  await withEngine(project, subjects, options, async (engine) => {
    const [built] = await buildAll(engine, solutions);
    if (!built) return;
    const { build } = built;
    if (build.kind === 'built') round.onDependencies(dependenciesWith(build.program), true);
    if (build.kind === 'failed') round.onDependencies(dependenciesWith(build), true);

    // The verdict is still that of the first failure in the problem's order, whichever ran first.
    const results = new Map<string, CaseResult>();
    const summary = (): SolutionSummary =>
      summarise(
        engine,
        solution,
        build,
        cases,
        cases.flatMap(({ name }) => results.get(name) ?? []),
      );
    const onEvent = (event: JudgeEvent): void => {
      if (event.type === 'case') results.set(event.result.name, event.result);
      round.onEvent?.(event.type === 'verdict' ? { ...event, summary: summary() } : event);
    };
    const trials = {
      ...options,
      solutions,
      cases: failingFirst(cases, round.failing),
      runsParts: true,
      onEvent,
    };
    const report = await judgeSolutions(engine, trials);
    await record(subjects, options, {
      ...report,
      solutions: report.solutions.map((one) => ({ ...one, ...summary() })),
    });
  });
}

function failingFirst(cases: readonly Case[], failing: ReadonlySet<string>): Case[] {
  return cases.toSorted((a, b) => Number(failing.has(b.name)) - Number(failing.has(a.name)));
}
