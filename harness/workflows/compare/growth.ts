import type { Engine } from '../../engine/engine.ts';
import { judgeCase } from '../../engine/judge-case.ts';
import type { Case } from '../../model/problem.ts';
import { type CaseResult, timeOf } from '../../model/result.ts';
import { fitGrowths } from '../../model/statistics/growth.ts';
import { median, sum } from '../../model/statistics/order.ts';
import { growthSizes } from '../../model/statistics/sizes.ts';
import type { Growth, GrowthModel, GrowthPoint } from '../../model/statistics/timing.ts';
import { isFailure } from '../../model/verdict.ts';
import type { Contestant } from './checking.ts';
import type { StartUps } from './start-ups.ts';

const SEEDS = [1, 2, 3];
const RESOLUTIONS = { timeMs: 0.5, memoryKiB: 512 };

interface Climb {
  readonly contestant: Contestant;
  readonly points: GrowthPoint[];
  /** At the size under way. */
  results: CaseResult[];
  dropped: Growth['dropped'];
}

/** How a slow or hungry solution grows is the very thing to see. How a wrong one grows means nothing. */
export function isWorthGrowing({ report }: Contestant): boolean {
  return report.cases.every(({ verdict }) => !isFailure(verdict) || verdict === 'TLE' || verdict === 'MLE');
}

/** Every solution gets the same inputs, one run at a time, until its first failure. */
export async function measureGrowth(
  engine: Engine,
  contestants: readonly Contestant[],
  startUps: StartUps,
): Promise<Map<string, Growth>> {
  const climbs = contestants.map(
    (contestant): Climb => ({ contestant, points: [], results: [], dropped: null }),
  );
  await engine.each({
    items: turns(climbs, growthSizes(engine.problem.sizes)),
    jobs: 1,
    work({ climb: { contestant }, testCase, size }, job) {
      const label = `Growth: ${contestant.solution.name} at size ${size}, up to ${engine.problem.sizes.max}`;
      engine.settings.emit({ type: 'progress', label });
      // Judged as the reference is, with no answer: the reference itself may not reach these sizes.
      return judgeCase(job, { program: contestant.program, testCase, isReference: true });
    },
    take(result, { climb, size }) {
      const { verdict, message } = result;
      if (isFailure(verdict)) climb.dropped = { size, verdict, message };
      else if (climb.results.push(result) === SEEDS.length) {
        climb.points.push({ size, ...typicalOf(climb.results) });
        climb.results = [];
      }
    },
  });
  const begun = climbs.filter(({ points, dropped }) => points.length > 0 || dropped);
  const [times, memories] = [modelsOf(begun, startUps, 'timeMs'), modelsOf(begun, startUps, 'memoryKiB')];
  return new Map(
    begun.map(({ contestant, points, dropped }, place) => [
      contestant.solution.name,
      { points, dropped, timeModel: times[place], memoryModel: memories[place] },
    ]),
  );
}

function* turns(
  climbs: readonly Climb[],
  sizes: readonly number[],
): Generator<{ climb: Climb; testCase: Case; size: number }> {
  for (const size of sizes) {
    for (const seed of SEEDS) {
      const name = `size ${size}, seed ${seed}`;
      const testCase = { name, origin: 'the generator', sample: false, input: { generated: { seed, size } } };
      for (const climb of climbs) if (!climb.dropped) yield { climb, testCase, size };
    }
  }
}

function typicalOf(
  runs: readonly Pick<CaseResult, 'cpuMs' | 'wallMs' | 'memoryKiB'>[],
): Omit<GrowthPoint, 'size'> {
  const memories = runs.flatMap(({ memoryKiB }) => memoryKiB ?? []);
  return {
    timeMs: sum(runs.map((run) => timeOf(run) ?? 0)) / runs.length,
    memoryKiB: memories.length > 0 ? median(memories) : null,
  };
}

function modelsOf(
  climbs: readonly Climb[],
  startUps: StartUps,
  figure: keyof typeof RESOLUTIONS,
): GrowthModel[] {
  const series = climbs.map(({ contestant, points }) => {
    const emptyRuns = startUps.get(contestant.program.languageId) ?? [];
    return {
      readings: points.flatMap(({ size, [figure]: value }) => (value === null ? [] : { size, value })),
      idle: emptyRuns.length > 0 ? (typicalOf(emptyRuns)[figure] ?? 0) : 0,
      resolution: RESOLUTIONS[figure],
    };
  });
  return fitGrowths(series);
}
