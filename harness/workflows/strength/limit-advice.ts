import type { LimitAdvice } from '../../contracts/strength-report.ts';

type Timings = Omit<LimitAdvice, 'suggestedMs'>;

/** A solution that should fail must need this many times the limit, or a faster machine would pass it. */
export const TOO_SLOW_MARGIN = 1.5;
/** A limit below this many times the slowest accepted solution fails it on a slower machine. */
const ACCEPTED_MARGIN = 2;
const SUGGESTED_MARGIN = 3;
/** With no slow solution to go by, a limit is loose when it is this many times the slowest accepted one. */
const LOOSE_MARGIN = 50;
/** Below this, the start of a runtime decides more than the algorithm does. */
const LEAST_SUGGESTED_MS = 500;
const ROUND_FACTORS = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10];

/** Three times the slowest accepted solution. Where a slow one would pass that, the geometric mean of the two. */
export function suggestedLimitMs({ slowestAccepted, fastestTooSlow }: Timings): number {
  const roomy = roundedUp(Math.max(LEAST_SUGGESTED_MS, SUGGESTED_MARGIN * slowestAccepted.cpuMs));
  const slowMs = fastestTooSlow?.cpuMs ?? Infinity;
  if (roomy * TOO_SLOW_MARGIN <= slowMs || !hasRoomBetween(slowestAccepted.cpuMs, slowMs)) return roomy;
  const leastMs = ACCEPTED_MARGIN * slowestAccepted.cpuMs;
  return Math.ceil(Math.sqrt((leastMs * slowMs) / TOO_SLOW_MARGIN));
}

/** Whether any limit is safe for both the accepted solution and the slow one. */
export function hasRoomBetween(acceptedMs: number, slowMs: number): boolean {
  return ACCEPTED_MARGIN * acceptedMs * TOO_SLOW_MARGIN <= slowMs;
}

export function isTight({ limitMs, slowestAccepted }: Timings): boolean {
  return ACCEPTED_MARGIN * slowestAccepted.cpuMs > limitMs;
}

/** A limit that stops every solution that is meant to be too slow does its job, however quick the others are. */
export function isLoose({ limitMs, slowestAccepted, fastestTooSlow }: Timings): boolean {
  if (fastestTooSlow) return (fastestTooSlow.cpuMs ?? Infinity) < TOO_SLOW_MARGIN * limitMs;
  return limitMs > Math.max(LEAST_SUGGESTED_MS, LOOSE_MARGIN * slowestAccepted.cpuMs);
}

function roundedUp(ms: number): number {
  const power = 10 ** Math.floor(Math.log10(ms));
  return power * (ROUND_FACTORS.find((factor) => power * factor >= ms) ?? 10);
}
