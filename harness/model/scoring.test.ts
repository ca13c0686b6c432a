import { expect, it } from 'vitest';
import { scoreGroups, worthsOf } from './scoring.ts';

const names = ['a', 'b', 'c'];
const group = (scoring, changes = {}) => ({
  name: 'g',
  points: 100,
  scoring,
  needs: [],
  cases: names,
  ...changes,
});
const casesWorth = (points = []) => names.map((name, place) => ({ name, points: points[place] }));
/** A number is the credit that a checker gave. */
const resultsOf = (outcomes) =>
  outcomes.map((outcome, place) => ({
    name: names[place],
    ...(typeof outcome === 'number' ? { verdict: 'AC', credit: outcome } : { verdict: outcome }),
  }));

it.each([
  ['all', ['AC', 'AC', 'AC'], [], 100],
  ['all', ['AC', 'AC', 0.99], [], 0],
  ['all', ['AC', 'AC'], [], 0],
  ['sum', ['AC', 'AC', 'AC'], [], 100],
  ['sum', ['AC', 'WA', 'SKIPPED'], [], 33.333333],
  ['sum', ['AC', 'WA', 0.5], [60], 70],
  ['sum', ['AC', 'AC', 'AC'], [60, 60, 60], 100],
  ['min', ['AC', 0.4, 0.7], [], 40],
  ['min', ['AC', 'TLE', 0.7], [], 0],
  ['max', ['RE', 0.4, 0.7], [], 70],
])('scores a group by %s: %j, with points %j, earns %d', (scoring, outcomes, points, score) => {
  const problem = { groups: [group(scoring)], cases: casesWorth(points) };
  expect(scoreGroups(problem, resultsOf(outcomes))).toEqual([{ name: 'g', score, points: 100 }]);
});

it('gives nothing to a group that needs one that did not pass, directly or through another', () => {
  const groups = names.map((name, place) =>
    group('all', { name, cases: [name], needs: names.slice(place - 1, place) }),
  );
  const scores = scoreGroups({ groups, cases: casesWorth() }, resultsOf(['WA', 'AC', 'AC']));
  expect(scores.map(({ score, blockedBy }) => [score, blockedBy])).toEqual([
    [0, undefined],
    [0, 'a'],
    [0, 'b'],
  ]);
});

it('takes the worth of a case from the first group that has it', () => {
  const groups = [group('sum', { cases: ['a', 'b'], points: 30 }), group('all', { name: 'h', cases: ['b'] })];
  expect(Object.fromEntries(worthsOf({ groups, cases: casesWorth([10]) }))).toEqual({ a: 10, b: 20 });
});
