import { expect, it } from 'vitest';
import { describeExpectation } from '../../../model/expectation.ts';
import { expectationOf } from './labels.ts';

it.each([
  ['time_limit_exceeded', {}, '', 'TLE'],
  ['Wrong-Answer', {}, '', 'WA'],
  ['run_time_error', {}, '', 'RE or MLE'],
  ['slow_accepted', {}, '', 'TLE or AC'],
  ['partially_accepted', { fullScore: 100 }, '', 'score 0..99.99'],
  ['mixed', {}, '// @EXPECTED_RESULTS@: CORRECT, TIMELIMIT', 'AC or TLE'],
  ['mixed', { fullScore: 100 }, '# @EXPECTED_SCORE@: 40', 'score 40'],
  ['partial', { fullScore: 100, rules: { 'partial/*.c': { score: [20, 30] } } }, '', 'score 20..30'],
  ['flaky', { rules: { flaky: { permitted: ['AC', 'TLE'] } } }, '', 'AC or TLE'],
  ['rejected', { rules: { '*/a.c': { permitted: ['AC', 'TLE'] } } }, '', 'TLE'],
  [
    'time_limit_exceeded',
    { rules: { time_limit_exceeded: { permitted: ['AC', 'TLE', 'RTE'] } } },
    '',
    'TLE or RE or MLE',
  ],
  ['accepted', { rules: { 'accepted/a.c': {} } }, '', 'AC'],
])('%s with %j and %j declares %s', (folder, labelling, source, declared) => {
  const expectation = expectationOf(folder, 'a.c', source, {
    rules: {},
    fullScore: 0,
    ...labelling,
  });
  expect(expectation && describeExpectation(expectation)).toBe(declared);
});
