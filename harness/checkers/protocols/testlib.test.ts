import { expect, it } from 'vitest';
import { testlib } from './testlib.ts';

it.each([
  ['points', 10, '5', 'WA', 0.5],
  ['points', 0, '0', 'WA', undefined],
  ['points', undefined, '3', 'AC', undefined],
  ['fraction', 10, '50', 'JE', undefined],
  ['fraction-or-percent', 10, '50', 'WA', 0.5],
  ['fraction-or-percent', 10, '1', 'AC', 1],
])('as %s, on a case worth %s, reads "points %s" as %s', (checkerScore, worth, points, verdict, credit) => {
  const check = testlib.read({ exitCode: 7, stderr: `points ${points}` }, { checkerScore, worth }, 'checker');
  expect([check.verdict, check.credit]).toEqual([verdict, credit]);
});
