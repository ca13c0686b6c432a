import { timeOf } from '../../model/result.ts';
import type { CaseSet, MarkedCase } from '../marking/task.ts';

/** Shares of the time limit. A run is stopped a little past the upper one, so a longer time is never seen. */
const NEAR_LIMIT = { from: 0.75, to: 1.2 };

/**
 * The results whose verdict may depend on which machine ran them. Their worker needs `slowness` times as long as the
 * referee, so on a slow worker even a run that had to be stopped may have been in time.
 */
export function nearMisses(
  { cases }: CaseSet,
  results: readonly MarkedCase[],
  slowness: number,
): MarkedCase[] {
  const limits = new Map(cases.map(({ name, request }) => [name, request.limits.cpuMs]));
  return results.filter((result) => {
    const share = (timeOf(result) ?? 0) / (limits.get(result.name) ?? 0);
    const shares = [share, share / slowness];
    return result.verdict === 'TLE'
      ? Math.min(...shares) < NEAR_LIMIT.to
      : Math.max(...shares) >= NEAR_LIMIT.from;
  });
}
