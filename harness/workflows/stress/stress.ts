import { randomInt } from 'node:crypto';
import type { StressEvent, StressInfo, StressReport } from '../../contracts/stress-report.ts';
import type { Engine } from '../../engine/engine.ts';
import { JudgeError, UsageError } from '../../model/errors.ts';
import { loadProblem } from '../../workspace/problems.ts';
import { openProject, type Project, type RunOptions, withEngine } from '../session.ts';
import { checkBruteForce } from './brute-force.ts';
import { counterexampleOf } from './counterexample.ts';
import { search } from './search.ts';
import { type Setup, type SetupOptions, setUp } from './setup.ts';
import { shrink } from './shrink/shrink.ts';

export interface StressOptions extends RunOptions<StressEvent>, SetupOptions {
  /** An id, or the path of a problem's folder. */
  readonly problem: string;
  /** It decides every input. By default a random one, which the report gives. */
  readonly seed?: number;
  /** How many different inputs to try. By default 1,000, or as many as 30 seconds allow. */
  readonly runs?: number;
  /** No new candidate is tried once shrinking has taken this long. By default a minute. */
  readonly shrinkTimeMs?: number;
}

const DEFAULT_BUDGET = { runs: 1000, timeMs: 30_000 };
const SHRINK_TIME_MS = 60_000;
const NOT_RUN = { runs: 0, sizes: null, searchMs: 0, message: null, counterexample: null };

/** Finds an input that the solution fails on, shrinks it, and saves it as a case. */
export async function stress(options: StressOptions): Promise<StressReport> {
  const project = openProject(options);
  const problem = loadProblem(project.workspace, options.problem, project.extensions);
  const setup = setUp(project, problem, options);
  const { solution, against } = setup;
  const solutions = against ? [solution, against] : [solution];
  return withEngine(project, { problem, solutions }, options, async (engine) => {
    const info: StressInfo = {
      problem: problem.id,
      title: problem.title ?? null,
      limits: engine.requests.limits(),
      sandboxed: engine.sandboxed,
      solution: solution.name,
      argument: solution.argument,
      against: against?.name ?? null,
      seed: options.seed ?? randomInt(1, 1_000_000),
      generatorMaxSize: problem.sizes.max,
    };
    options.onEvent?.({ type: 'start', info });
    return {
      schemaVersion: 1,
      ...info,
      ...(await run(engine, project, setup, info.seed, options)),
    };
  });
}

async function run(
  engine: Engine,
  project: Project,
  { solution, against, sizes, group }: Setup,
  seed: number,
  { runs, shrinkTimeMs = SHRINK_TIME_MS, onEvent }: StressOptions,
): Promise<Omit<StressReport, keyof StressInfo | 'schemaVersion'>> {
  const built = await engine.buildAll(against ? [solution, against] : [solution]);
  if (engine.signal.aborted) return { ...NOT_RUN, ending: 'interrupted' };
  const [{ build }, trusted] = built;
  if (build.kind === 'unavailable') throw new JudgeError(`${solution.name} cannot be run: ${build.message}`);
  if (build.kind !== 'built') return { ...NOT_RUN, ending: 'compile-error', message: build.message };
  if (trusted && trusted.build.kind !== 'built') {
    const Fault = trusted.solution.isReference ? JudgeError : UsageError;
    throw new Fault(`${trusted.solution.name} does not build:\n${trusted.build.message.trimEnd()}`);
  }
  if (against && !against.isReference) await checkBruteForce(engine, against);

  const target = { solution, against, seed, passed: new Set<string>() };
  const budget = runs === undefined ? DEFAULT_BUDGET : { runs, timeMs: Number.POSITIVE_INFINITY };
  const { found, ...searched } = await search(engine, target, sizes, budget);
  if (!found) return { ...NOT_RUN, ...searched };
  const { result, input } = found.failure;
  const first = { verdict: result.verdict, run: searched.runs, size: found.size, bytes: input.length };
  onEvent?.({ type: 'found', first });
  const shrunk = await shrink(engine, target, found, shrinkTimeMs);
  const origin = { solution, against, seed, first, group };
  const counterexample = await counterexampleOf(engine, project, shrunk, origin);
  return { ...searched, message: null, counterexample };
}
