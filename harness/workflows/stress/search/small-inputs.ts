import type { StressEnding } from '../../../contracts/stress-report.ts';
import type { Engine } from '../../../engine/engine.ts';
import { blamed } from '../inputs.ts';
import { type Draw, type Sizes, sweeps } from '../sizes.ts';
import type { Found, StressTarget } from '../trial.ts';
import { isOutgrown, type Tried, tryBatch } from './batch.ts';
import { screeningFor } from './screening.ts';
import type { Tally } from './tally.ts';

export interface Budget {
  readonly runs: number;
  readonly timeMs: number;
}

export interface SweepResult {
  readonly ending: StressEnding;
  readonly found?: Found;
  /** The largest size of the range, unless the brute force gave out below it. */
  readonly largest: number;
}

const MOST_REPEATS_IN_A_ROW = 500;
/** A batch grows while it is quick. Which inputs fail first does not depend on how they are batched. */
const BATCH = { first: 4, most: 512, quickMs: 500 };

/** Sweeps through the sizes until an input fails or the budget is spent. An input that comes again is passed over. */
export async function sweepSizes(
  engine: Engine,
  target: StressTarget,
  range: Sizes,
  budget: Budget,
  tally: Tally,
): Promise<SweepResult> {
  let repeats = 0;
  let largest = range.max;
  let batchLength = BATCH.first;
  let underWay = 0;
  let found: Found | undefined;
  let ending: StressEnding | undefined;
  const isWanted = ({ size }: Draw): boolean =>
    size <= largest && (tally.runs === 0 || tally.elapsedMs() < budget.timeMs);
  const context = { engine, target, screening: screeningFor(engine, target), isWanted };

  function* batches(): Generator<Draw[]> {
    for (const draws = sweeps(target.seed, range); ; ) {
      const share = Math.ceil((budget.runs - tally.runs - underWay) / engine.size);
      const length = Math.min(batchLength, Math.max(share * 1.25, BATCH.first));
      const batch: Draw[] = Array.from({ length }, () => draws.next().value);
      underWay += batch.length;
      yield batch;
    }
  }

  function take(tried: Tried): void {
    const { draw } = tried;
    if ('error' in tried) {
      const { error } = tried;
      if (!isOutgrown(error, target) || draw.size === range.min) throw blamed(error, draw);
      largest = draw.size - 1;
      const message = `${target.against?.name} gets ${error.verdict} at size ${draw.size}, so only smaller sizes are tried.`;
      engine.emit({ type: 'notice', code: 'brute-force-outgrown', message });
      return;
    }
    if (tried.digest === undefined || target.passed.has(tried.digest)) {
      repeats++;
      return;
    }
    repeats = 0;
    tally.add(draw.size);
    if (tried.failure) found = { failure: tried.failure, draw, target };
    else target.passed.add(tried.digest);
  }

  function endingNow(): StressEnding | undefined {
    if (found) return 'counterexample';
    if (tally.runs >= budget.runs) return 'runs';
    if (repeats >= MOST_REPEATS_IN_A_ROW) return 'exhausted';
    return engine.signal.aborted ? 'interrupted' : undefined;
  }

  await engine.each({
    items: batches(),
    async work(draws, job) {
      const startMs = performance.now();
      const tried = await tryBatch(context, job, draws);
      const quickLength = (draws.length * BATCH.quickMs) / (performance.now() - startMs);
      batchLength = Math.ceil(Math.min(quickLength, draws.length * 4, BATCH.most));
      return tried;
    },
    take(batch, draws) {
      underWay -= draws.length;
      for (const tried of batch) {
        if (ending || tried.draw.size > largest) continue;
        take(tried);
        ending = endingNow();
      }
      ending ??= tally.elapsedMs() >= budget.timeMs ? 'time' : undefined;
      return ending && 'stop';
    },
  });
  return { ending: ending ?? 'interrupted', found, largest };
}
