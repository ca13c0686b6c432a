// Time limits for a package that states none.

/** The least multiple of `stepMs` that is `factor` times the slowest accepted run. */
export interface TimeRule {
  readonly factor: number;
  readonly stepMs: number;
}

/** How long an accepted submission may take over one case while the limit is unknown. */
export const CEILING_MS = 30_000;
/** A submission is surely too slow when it is over the limit by this factor. */
export const TOO_SLOW_MARGIN = 1.5;

/** Times vary from run to run, so a limit is never closer than this factor to an accepted run. */
const ACCEPTED_MARGIN = 2;
/** Above this, a package's larger factor would make a limit that nothing exceeds. */
const LONG_LIMIT_MS = 10_000;
/** No jury's machine is this many times slower than ours, so the jury's least limit shrinks by no more. */
const MAX_SPEED_UP = 4;

export function limitByRule(acceptedMs: number, { factor, stepMs }: TimeRule): number {
  const wanted = Math.max(Math.min(acceptedMs * factor, LONG_LIMIT_MS), acceptedMs * ACCEPTED_MARGIN);
  return Math.round(Math.max(1, Math.ceil(wanted / stepMs)) * stepMs);
}

/** A limit with a margin on both sides, if the two times are far enough apart to have one. */
export function limitBetween(
  acceptedMs: number,
  tooSlowMs: number,
  { stepMs }: TimeRule,
): number | undefined {
  const lowest = Math.max(acceptedMs * ACCEPTED_MARGIN, stepMs / MAX_SPEED_UP);
  const limitMs = Math.ceil(Math.max(lowest, tooSlowMs / 2) / 10) * 10;
  return limitMs * TOO_SLOW_MARGIN <= tooSlowMs ? limitMs : undefined;
}
