import { expect, it } from 'vitest';
import { limitBetween, limitByRule } from './derived-limit.ts';

const LEGACY = { factor: 5, stepMs: 1000 };

it.each([
  [0, 1000],
  [201, 2000],
  [3000, 10_000],
  [8000, 16_000],
])('gives an accepted run of %d ms a limit of %d ms', (slowestMs, limitMs) => {
  expect(limitByRule(slowestMs, LEGACY)).toBe(limitMs);
});

it.each([
  [10, 1400, 700],
  [500, 1600, 1000],
  [163, 400, undefined],
  [900, 1200, undefined],
  [10, 300, undefined],
])('between %d ms accepted and %d ms too slow, sets the limit at %s', (acceptedMs, tooSlowMs, limitMs) => {
  expect(limitBetween(acceptedMs, tooSlowMs, LEGACY)).toBe(limitMs);
});
