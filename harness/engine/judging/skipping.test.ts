import { expect, it } from 'vitest';
import { createSkipper, groupsByCase } from './skipping.ts';

const group = (name, ...needs) => ({ name, needs, points: 1, scoring: 'all', cases: [`in-${name}`] });

it('skips a group that needs a failed one by way of another, and no group that does not', () => {
  const groups = [group('a'), group('b', 'a'), group('c', 'b'), group('d')];
  const skipper = createSkipper(groupsByCase(groups), {});
  skipper.note({ name: 'in-a', verdict: 'WA' });
  expect(['in-b', 'in-c', 'in-d'].map((name) => skipper.reasonFor(name)?.message)).toEqual([
    'group a did not pass',
    'group a did not pass',
    undefined,
  ]);
});
