import { expect, it } from 'vitest';
import { parseExpectation } from './expectation.ts';

it.each([
  ['// expect: TLE', ['TLE']],
  ['\ufeff#!/usr/bin/python3\r\n# Expect: wa or tle\r\n', ['WA', 'TLE']],
  ['/* expect: Wrong Answer */', ['WA']],
  ['/**\n * @expect: RE/MLE\n */', ['RE', 'MLE']],
  ['// Plain BFS. expect: MLE, since it keeps every board', ['MLE']],
  ['// expect：TLE', ['TLE']],
])('reads %j', (head, verdicts) => expect(parseExpectation(head, 'a.c')).toEqual({ verdicts }));

it.each([
  ['// expect: score 30..60', { score: { min: 30, max: 60 } }],
  ['// expect: TLE, score 12.5', { verdicts: ['TLE'], score: { min: 12.5, max: 12.5 } }],
])('reads the score of %j', (head, wanted) => expect(parseExpectation(head, 'a.c')).toMatchObject(wanted));

it.each([
  'const check = { expect: 3 };',
  '// What we expect: WA on ties',
  '// expect: a line of two numbers',
  `${'\n'.repeat(40)}// expect: WA`,
])('passes over %j', (head) => expect(parseExpectation(head, 'a.c')).toBeUndefined());

it.each(['TEL', 'WA or', 'score 60..30'])('refuses "expect: %s" with its line', (value) => {
  expect(() => parseExpectation(`\n// expect: ${value}`, 'a.c')).toThrow(
    'a.c:2: cannot read the declaration',
  );
});
