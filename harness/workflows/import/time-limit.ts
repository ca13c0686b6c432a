import type { TimeRule } from '../../packages/draft.ts';

/** How long an accepted submission may take over one case while the limit is unknown. */
export const CEILING_MS = 30_000;
/** A submission is surely too slow when it is over the limit by this factor. */
export const TOO_SLOW_MARGIN = 1.5;

/** Juries time Python under PyPy. CPython's times would make limits that nothing exceeds, so long ones are cut. */
const LONG_LIMIT_MS = 10_000;
/** No jury's machine is this many times slower, so a limit below the rule's least by more would be a misreading. */
const MOST_SPEED_UP = 4;

export function limitByRule(slowestMs: number, { factor, stepMs }: TimeRule): number {
  const wanted = Math.min(slowestMs * factor, Math.max(LONG_LIMIT_MS, 2 * slowestMs));
  return Math.round(Math.max(1, Math.ceil(wanted / stepMs)) * stepMs);
}

/** A limit with room on both sides, if the two times are far enough apart to have one. */
export function limitBetween(
  acceptedMs: number,
  tooSlowMs: number,
  { stepMs }: TimeRule,
): number | undefined {
  const middle = Math.max(Math.sqrt(acceptedMs * tooSlowMs), tooSlowMs / 2);
  const limitMs = Math.round(middle / 10) * 10;
  return tooSlowMs >= acceptedMs * TOO_SLOW_MARGIN && limitMs >= stepMs / MOST_SPEED_UP ? limitMs : undefined;
}
