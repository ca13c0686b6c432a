import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sum } from './order.ts';
import { planTiming } from './plan.ts';

it('times quick solutions on every case, for twenty rounds', () => {
  expect(
    planTiming(
      [
        [2, 3],
        [2, 9],
      ],
      20_000,
    ),
  ).toEqual({ cases: [0, 1], rounds: [20, 20] });
});

it('keeps the heaviest cases when all would leave fewer than nine rounds', () => {
  const row = [100, 500, 100, 400, 100];
  expect(planTiming([row, row], 17_000)).toEqual({ cases: [1, 3], rounds: [9, 9] });
});

it('leaves a very slow solution unrepeated, and takes no case from the others for it', () => {
  const plan = planTiming(
    [
      [50, 60],
      [50, 70],
      [9000, 9000],
    ],
    20_000,
  );
  expect(plan).toEqual({ cases: [0, 1], rounds: [20, 20, 0] });
});

it('spends little on rounds that nothing could be paired with', () => {
  expect(planTiming([[2000], [2000]], 20_000).rounds).toEqual([0, 0]);
  expect(planTiming([[50], [9000]], 20_000).rounds).toEqual([20, 0]);
});

it('stays within the budget, and gives each solution an interval or no rounds', () => {
  const costs = fc.integer({ min: 1, max: 8 }).chain((length) =>
    fc.array(fc.array(fc.integer({ min: 1, max: 3000 }), { minLength: length, maxLength: length }), {
      minLength: 1,
    }),
  );
  fc.assert(
    fc.property(costs, fc.integer({ min: 1, max: 200_000 }), (costsMs, budgetMs) => {
      const { cases, rounds } = planTiming(costsMs, budgetMs);
      const spentMs = sum(costsMs.map((row, place) => rounds[place] * sum(cases.map((at) => row[at]))));
      expect(spentMs).toBeLessThanOrEqual(budgetMs);
      expect(cases.length).toBeGreaterThan(0);
      expect(rounds.filter((count) => count > 0 && count < 6)).toEqual([]);
    }),
    { seed: 1 },
  );
});
