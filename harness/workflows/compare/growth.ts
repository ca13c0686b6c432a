import type { Engine } from '../../engine/engine.ts';
import { NO_ANSWER, unsavedCase } from '../../engine/request.ts';
import type { Case } from '../../model/problem.ts';
import { type CaseResult, timeOf } from '../../model/result.ts';
import { fitGrowths } from '../../model/statistics/growth.ts';
import { median, sum } from '../../model/statistics/order.ts';
import { growthSizes } from '../../model/statistics/sizes.ts';
import type { Growth, GrowthModel, GrowthPoint } from '../../model/statistics/timing.ts';
import { isFailure } from '../../model/verdict.ts';
import type { CheckedSubmission } from './checking.ts';
import type { StartUps } from './start-ups.ts';

const SEEDS = [1, 2, 3];
const RESOLUTIONS = { timeMs: 0.5, memoryKiB: 512 };

interface Scan {
  readonly submission: CheckedSubmission;
  readonly points: GrowthPoint[];
  /** At the size under way. */
  results: CaseResult[];
  dropped: Growth['dropped'];
}

/** How a slow or hungry solution grows is the very thing to see. How a wrong one grows means nothing. */
export function isWorthGrowing({ report }: CheckedSubmission): boolean {
  return report.cases.every(({ verdict }) => !isFailure(verdict) || verdict === 'TLE' || verdict === 'MLE');
}

/** Every solution gets the same inputs, one run at a time, until its first failure. */
export async function measureGrowth(
  engine: Engine,
  submissions: readonly CheckedSubmission[],
  startUps: StartUps,
): Promise<Map<string, Growth>> {
  const scans = submissions.map(
    (submission): Scan => ({ submission, points: [], results: [], dropped: null }),
  );
  await engine.each({
    items: turns(scans, growthSizes(engine.problem.sizes)),
    jobs: 1,
    work({ scan: { submission }, testCase, size }, job) {
      const label = `Growth: ${submission.solution.name} at size ${size}, up to ${engine.problem.sizes.max}`;
      engine.emit({ type: 'progress', phase: 'growth', label });
      // No answer is asked for, since the reference itself may not reach these sizes.
      return engine.judgeCase(job, {
        solution: submission.solution,
        testCase,
        changes: { answer: NO_ANSWER },
      });
    },
    take(result, { scan, size }) {
      const { verdict, message } = result;
      if (isFailure(verdict)) scan.dropped = { size, verdict, message };
      else if (scan.results.push(result) === SEEDS.length) {
        scan.points.push({ size, ...typicalOf(scan.results) });
        scan.results = [];
      }
    },
  });
  const begun = scans.filter(({ points, dropped }) => points.length > 0 || dropped);
  const [times, memories] = [modelsOf(begun, startUps, 'timeMs'), modelsOf(begun, startUps, 'memoryKiB')];
  return new Map(
    begun.map(({ submission, points, dropped }, place) => [
      submission.solution.name,
      { points, dropped, timeModel: times[place], memoryModel: memories[place] },
    ]),
  );
}

function* turns(
  scans: readonly Scan[],
  sizes: readonly number[],
): Generator<{ scan: Scan; testCase: Case; size: number }> {
  for (const size of sizes) {
    for (const testCase of casesOfSize(size)) {
      for (const scan of scans) if (!scan.dropped) yield { scan, testCase, size };
    }
  }
}

export function casesOfSize(size: number): Case[] {
  return SEEDS.map((seed) => unsavedCase({ generated: { seed, size, shape: 'random' } }));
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
  scans: readonly Scan[],
  startUps: StartUps,
  figure: keyof typeof RESOLUTIONS,
): GrowthModel[] {
  const series = scans.map(({ submission, points }) => {
    const emptyRuns = startUps.get(submission.program.languageId) ?? [];
    return {
      readings: points.flatMap(({ size, [figure]: value }) => (value === null ? [] : { size, value })),
      idle: emptyRuns.length > 0 ? (typicalOf(emptyRuns)[figure] ?? 0) : 0,
      resolution: RESOLUTIONS[figure],
    };
  });
  return fitGrowths(series);
}
