import { median, medianInterval } from './order.ts';
import type { Timing } from './timing.ts';

/** A smaller difference can come from where code and data happen to lie in memory, and no round averages that out. */
export const TIE_BAND = 1.03;

/** Without an interval, only a gap that noise does not produce names a winner. */
const PLAIN_RATIO = 2;
const PLAIN_GAP_MS = 100;

/** The finest step of any clock used, so that no ratio divides by zero. */
const TICK_MS = 0.001;

/** Samples at the same place come from the same round, so whatever slowed that round cancels out. */
export function comparePaired(
  samplesMs: readonly number[],
  baselineMs: readonly number[],
): Pick<Timing, 'ratio' | 'interval' | 'standing'> {
  const ratios = samplesMs.slice(0, baselineMs.length).map((ms, round) => ratioOf(ms, baselineMs[round]));
  const interval = medianInterval(ratios);
  if (interval) {
    const [low, high] = interval;
    const standing = low > TIE_BAND ? 'slower' : high < 1 / TIE_BAND ? 'faster' : 'tie';
    return { ratio: median(ratios), interval, standing };
  }
  const [ownMs, otherMs] = [median(samplesMs), median(baselineMs)];
  const ratio = ratioOf(ownMs, otherMs);
  const isPlain = Math.max(ratio, 1 / ratio) >= PLAIN_RATIO && Math.abs(ownMs - otherMs) >= PLAIN_GAP_MS;
  return { ratio, interval, standing: !isPlain ? 'tie' : ratio > 1 ? 'slower' : 'faster' };
}

function ratioOf(ms: number, baselineMs: number): number {
  return Math.max(ms, TICK_MS) / Math.max(baselineMs, TICK_MS);
}
