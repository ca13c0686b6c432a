import type { Verdict } from '../model/verdict.ts';

/** One full run of one of the user's own solutions. */
export interface Attempt {
  /** ISO 8601. */
  readonly at: string;
  readonly problem: string;
  readonly solution: string;
  readonly verdict: Verdict;
  /** The time of its slowest case. */
  readonly slowestMs: number | null;
  readonly score: number | null;
  /** The problem had no case but its samples. */
  readonly samplesOnly?: true;
}

export interface Progress {
  readonly last: Attempt;
  /** The fastest that was accepted on more than the samples. */
  readonly best: Attempt | null;
}

export interface ListedProblem {
  readonly id: string;
  readonly title: string | null;
  readonly topic: string | null;
  readonly order: number | null;
  readonly last: Attempt | null;
  readonly best: Attempt | null;
  /** Why its problem.yaml cannot be read. */
  readonly error: string | null;
}

export interface ProblemList {
  readonly schemaVersion: 1;
  /** Null when there is none, and so no history is kept. */
  readonly workspace: string | null;
  readonly problems: readonly ListedProblem[];
}

/** By problem id in lower case. `attempts` are oldest first. */
export function progressOf(attempts: readonly Attempt[]): ReadonlyMap<string, Progress> {
  const byProblem = new Map<string, Progress>();
  for (const last of attempts) {
    const id = last.problem.toLowerCase();
    const best = byProblem.get(id)?.best ?? null;
    const isFaster = !best || (last.slowestMs ?? Infinity) < (best.slowestMs ?? Infinity);
    byProblem.set(id, { last, best: last.verdict === 'AC' && !last.samplesOnly && isFaster ? last : best });
  }
  return byProblem;
}
