import type { SolutionReport } from '../../contracts/report.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Case } from '../../model/problem.ts';
import type { CaseResult } from '../../model/result.ts';
import { decideRace } from '../../model/statistics/race.ts';
import type { Race, Timing } from '../../model/statistics/timing.ts';
import { isFailure } from '../../model/verdict.ts';
import { summarise } from '../judge/summary.ts';
import type { Contestant } from './checking.ts';
import { type Lane, laneOf, planFor, type RaceOptions, sampleOf } from './lanes.ts';
import { type Run, runRound } from './rounds.ts';
import type { StartUps } from './start-ups.ts';

export interface RaceResult {
  readonly race: Race | null;
  readonly timings: ReadonlyMap<string, Timing>;
  /** The new reports of the solutions that failed on a repeat. */
  readonly flaky: ReadonlyMap<string, SolutionReport & { readonly flaky: true }>;
}

/** A warm-up, then timed rounds whose number is fixed before the first of them. */
export async function runRace(
  engine: Engine,
  accepted: readonly Contestant[],
  options: RaceOptions & { readonly cases: readonly Case[]; readonly startUps: StartUps },
): Promise<RaceResult> {
  const { cases, startUps, seed = 1 } = options;
  const flaky = new Map<string, SolutionReport & { flaky: true }>();
  const isSound = ({ solution }: Contestant): boolean => !flaky.has(solution.name);
  const lanes = accepted.map(laneOf);
  if (lanes.length === 0) return { race: null, timings: new Map(), flaky };

  /** Gives each lane that got through the round its runs. */
  async function round(
    label: string,
    entered: Lane[],
    timed: Case[],
    keep: (lane: Lane, runs: Run[]) => void,
  ): Promise<void> {
    const contestants = entered.map(({ contestant }) => contestant).filter(isSound);
    const finished = await runRound(engine, { label, seed, contestants, cases: timed });
    for (const lane of entered) {
      const runs = finished.get(lane.contestant) ?? [];
      const failure = runs.find(({ result }) => isFailure(result.verdict))?.result;
      if (failure)
        flaky.set(lane.contestant.solution.name, failedLater(engine, lane.contestant, cases, failure));
      else if (runs.length === timed.length) keep(lane, runs);
    }
  }

  const draft = planFor(lanes, cases, options);
  await round('Warming up', draft.lanesIn(1), draft.cases, (lane, runs) => {
    for (const run of runs) lane.untimed.set(run.result.name, run);
  });
  const plan = planFor(lanes, draft.cases, options);
  for (let number = 1; number <= plan.rounds && !engine.signal.aborted; number++) {
    await round(`Timing round ${number} of ${plan.rounds}`, plan.lanesIn(number), plan.cases, (lane, runs) =>
      lane.samples.push(sampleOf(runs)),
    );
  }

  const timedCases = plan.cases.map(({ name }) => name);
  const field = lanes
    .filter(({ contestant }) => isSound(contestant))
    .map(({ contestant: { solution, program }, samples, untimed }) => ({
      name: solution.name,
      samples:
        samples.length > 0 ? samples : [sampleOf(timedCases.flatMap((name) => untimed.get(name) ?? []))],
      startUps: startUps.get(program.languageId) ?? [],
    }));
  if (field.length === 0) return { race: null, timings: new Map(), flaky };
  return { ...decideRace(field, { timedCases, seed }), flaky };
}

function failedLater(
  engine: Engine,
  { solution, program, report }: Contestant,
  cases: readonly Case[],
  failure: CaseResult,
): SolutionReport & { flaky: true } {
  const results = report.cases.map((result) => (result.name === failure.name ? failure : result));
  const summary = summarise(engine, solution, { kind: 'built', program }, cases, results);
  return { ...report, ...summary, cases: results, flaky: true };
}
