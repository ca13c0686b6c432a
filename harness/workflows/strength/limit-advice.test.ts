import { expect, test } from 'vitest';
import { isLoose, isTight, suggestedLimitMs } from './limit-advice.ts';

// The too-slow time is undefined with no such solution, and null for one that was stopped.
test.each([
  { limitMs: 2000, accepted: 6, slow: undefined, finding: 'loose', suggested: 500 },
  { limitMs: 500, accepted: 1, slow: undefined, finding: 'none', suggested: 500 },
  { limitMs: 2000, accepted: 420, slow: undefined, finding: 'none', suggested: 1500 },
  { limitMs: 1000, accepted: 700, slow: undefined, finding: 'tight', suggested: 2500 },
  { limitMs: 2000, accepted: 6, slow: null, finding: 'none', suggested: 500 },
  { limitMs: 2000, accepted: 100, slow: 2400, finding: 'loose', suggested: 500 },
  { limitMs: 2000, accepted: 50, slow: 600, finding: 'loose', suggested: 200 },
])(
  '$accepted ms and $slow ms under $limitMs ms: $finding',
  ({ limitMs, accepted, slow, finding, suggested }) => {
    const timings = {
      limitMs,
      slowestAccepted: { name: 'quick', cpuMs: accepted },
      fastestTooSlow: slow === undefined ? null : { name: 'slow', cpuMs: slow },
    };
    const findingOf = (one) => (isLoose(one) ? 'loose' : isTight(one) ? 'tight' : 'none');
    expect([findingOf(timings), suggestedLimitMs(timings)]).toEqual([finding, suggested]);
    expect(findingOf({ ...timings, limitMs: suggested })).toBe('none');
  },
);
