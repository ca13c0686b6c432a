// The rules of supervisor/protocol/limits.c, for what runs without the supervisor: portable runs and kit threads.
import { cpus } from 'node:os';

/** One sample of what is being timed. */
export interface Activity {
  readonly cpuMs: number;
  /** Running, or kept from it by the machine. */
  readonly isActive: boolean;
}

/** Counts a run's own time: its CPU time and its idle time, but not what it spends waiting for the machine. */
export interface FairClock {
  /** Takes a sample, and says whether the run is to be ended. */
  check(limitMs: number): 'wall' | 'busy' | undefined;
  /** The time that has passed, less the time that the run is known to have waited. */
  elapsedMs(): number;
  /** Whether that may still hold time which is not the run's. */
  isUnsure(): boolean;
}

const BUSY_AFTER_MS = 10_000;
const BUSY_SLOWDOWN = 40;
const LONGEST_GAP_MS = 250;
/** CPU time is sampled in ticks, so a shorter wait cannot be told from none. */
const SHORTEST_WAIT_MS = 20;

/** Without `sample`, which needs Linux, the clock can only tell afterwards whether the machine had a core to spare. */
export function startFairClock(sample: (() => Activity) | undefined): FairClock {
  const startedAt = performance.now();
  const spareAtStartMs = sample ? 0 : spareCoreMs();
  let sampledAt = startedAt;
  let [activeMs, idleMs, cpuMs] = [0, 0, 0];
  let wasSuspended = false;
  const waitedMs = (): number => Math.max(0, activeMs - cpuMs - SHORTEST_WAIT_MS);
  const hadNoSpareCore = (): boolean =>
    !sample && cpus().length > 1 && spareCoreMs() - spareAtStartMs < (performance.now() - startedAt) / 10;
  return {
    check(limitMs) {
      const gapMs = performance.now() - sampledAt;
      sampledAt += gapMs;
      wasSuspended ||= gapMs > LONGEST_GAP_MS;
      const activity = sample?.();
      cpuMs = Math.max(cpuMs, activity?.cpuMs ?? 0);
      if (activity?.isActive) activeMs += Math.min(gapMs, LONGEST_GAP_MS);
      else idleMs += Math.min(gapMs, LONGEST_GAP_MS);
      const ownMs = idleMs + activeMs - waitedMs();
      if (ownMs > limitMs) return hadNoSpareCore() ? 'busy' : 'wall';
      return waitedMs() > BUSY_AFTER_MS + BUSY_SLOWDOWN * ownMs ? 'busy' : undefined;
    },
    // Since the last sample, it is taken to have waited as much as before.
    elapsedMs: () => (performance.now() - startedAt) * (1 - waitedMs() / (activeMs + idleMs || 1)),
    isUnsure: () => wasSuspended || performance.now() - sampledAt > LONGEST_GAP_MS || hadNoSpareCore(),
  };
}

function spareCoreMs(): number {
  return cpus().reduce((sum, { times }) => sum + times.idle, 0);
}
