import { INTERVAL_ROUNDS, median, sum } from './order.ts';

/** What one run takes, judging included: a row for each solution, baseline first, and a column for each case. */
export type Costs = readonly (readonly number[])[];

export interface TimingPlan {
  /** Columns of the costs, in order. */
  readonly cases: readonly number[];
  /** For each solution. 0 for one that is too slow to repeat. */
  readonly rounds: readonly number[];
}

/** At each of these counts the interval can leave out one more outlier at each end. */
const ROUND_STEPS = [INTERVAL_ROUNDS, 9, 12, 15, 17, 20];
const WANTED_ROUNDS = 9;
/** When cases are chosen, no solution counts as dearer than this many typical ones. */
const MOST_WEIGHT = 4;
/** Rounds that pair with no other solution's only steady a median, which is worth this share of the budget. */
const LONE_SHARE = 0.25;

/** Decides what to repeat and how often. It sees no timed round, so no result can decide when to stop. */
export function planTiming(costsMs: Costs, budgetMs: number): TimingPlan {
  const cases = affordableCases(costsMs, budgetMs / WANTED_ROUNDS);
  const roundMs = costsMs.map((row) => sum(cases.map((place) => row[place])));
  const rounds = affordableRounds(roundMs, budgetMs);
  const isLone = rounds.filter((count) => count > 0).length === 1;
  return { cases, rounds: isLone ? affordableRounds(roundMs, budgetMs * LONE_SHARE) : rounds };
}

/** The heaviest come first: the light ones measure little but start-up. */
function affordableCases(costsMs: Costs, roundBudgetMs: number): number[] {
  const totals = costsMs.map(sum);
  const heaviest = costsMs[0]
    .map((_, place) => {
      const column = costsMs.map((row) => row[place]);
      const mostMs = MOST_WEIGHT * median(column);
      const weight = sum(column.map((ms, solution) => ms / totals[solution]));
      return { place, weight, ms: sum(column.map((ms) => Math.min(ms, mostMs))) };
    })
    .sort((a, b) => b.weight - a.weight);
  let leftMs = roundBudgetMs;
  const fitting = heaviest.filter(({ ms }, rank) => {
    leftMs -= ms;
    return rank === 0 || leftMs >= 0;
  });
  return fitting.map(({ place }) => place).sort((a, b) => a - b);
}

/** Step by step, the baseline and then the cheapest get more rounds while the budget lasts. */
function affordableRounds(roundMs: readonly number[], budgetMs: number): number[] {
  const [baseline, ...others] = roundMs.keys();
  others.sort((a, b) => roundMs[a] - roundMs[b]);
  const rounds = roundMs.map(() => 0);
  let leftMs = budgetMs;
  for (const [step, count] of ROUND_STEPS.entries()) {
    const before = ROUND_STEPS[step - 1] ?? 0;
    for (const solution of [baseline, ...others]) {
      if (rounds[solution] !== before || (count - before) * roundMs[solution] > leftMs) continue;
      leftMs -= (count - before) * roundMs[solution];
      rounds[solution] = count;
    }
  }
  return rounds;
}
