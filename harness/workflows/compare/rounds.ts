import { createHash } from 'node:crypto';
import type { Engine } from '../../engine/engine.ts';
import { judgeCase } from '../../engine/judge-case.ts';
import type { Case } from '../../model/problem.ts';
import type { CaseResult } from '../../model/result.ts';
import { isFailure } from '../../model/verdict.ts';
import type { Contestant } from './checking.ts';

export interface Run {
  readonly result: CaseResult;
  /** With the judge's own work and the checker's. */
  readonly elapsedMs: number;
}

export interface Round {
  /** Shown as progress. With the seed, it decides the order. */
  readonly label: string;
  readonly seed: number;
  readonly contestants: readonly Contestant[];
  readonly cases: readonly Case[];
}

/**
 * One run at a time, case by case, so that the runs to be compared are moments apart. A contestant's runs are
 * in case order, and end early at a failure or an interruption.
 */
export async function runRound(engine: Engine, round: Round): Promise<Map<Contestant, Run[]>> {
  const { label, seed, contestants, cases } = round;
  const runs = new Map(contestants.map((contestant) => [contestant, [] as Run[]]));
  const failed = new Set<Contestant>();

  function* turns(): Generator<{ contestant: Contestant; testCase: Case }> {
    for (const [place, testCase] of cases.entries())
      for (const contestant of shuffled(contestants, `${seed} ${label} ${place}`))
        if (!failed.has(contestant)) yield { contestant, testCase };
  }

  engine.settings.emit({ type: 'progress', label });
  await engine.each({
    items: turns(),
    jobs: 1,
    async work({ contestant: { program, solution }, testCase }, job) {
      const startedAt = performance.now();
      const result = await judgeCase(job, { program, testCase, isReference: solution.isReference });
      return { result, elapsedMs: performance.now() - startedAt };
    },
    take(run, { contestant }) {
      runs.get(contestant)?.push(run);
      if (isFailure(run.result.verdict)) failed.add(contestant);
    },
  });
  return runs;
}

export function shuffled<Item>(items: readonly Item[], seed: string): Item[] {
  return items
    .map((item, place) => ({ item, lot: createHash('sha256').update(`${seed} ${place}`).digest() }))
    .sort((a, b) => a.lot.compare(b.lot))
    .map(({ item }) => item);
}
