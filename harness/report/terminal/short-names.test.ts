import { expect, it } from 'vitest';
import { shortNames } from './short-names.ts';

it('leaves names that fit as they are', () => {
  expect(shortNames(['a/x/m.c', 'b/x/m.c'], 14)).toEqual(['a/x/m.c', 'b/x/m.c']);
});

it('keeps the owner of each path', () => {
  const names = [
    'reference',
    '/home/coach/source/GD-001/sum/sum.py',
    '/home/coach/source/GD-002/sum/sum1.py',
  ];
  expect(shortNames(names, 16)).toEqual(['reference', 'GD-001/…/sum.py', 'GD-002/…/sum1.py']);
});

it('keeps a difference that lies in the middle', () => {
  const names = ['0017', '0018', '0118'].map((number) => `contestant-number-${number}-problem-a-final.cpp`);
  const short = shortNames(names, 14);
  expect(short.map((name) => /\d+/.exec(name)?.[0])).toEqual(['0017', '0018', '0118']);
  expect(short.map(({ length }) => length)).toEqual([14, 14, 14]);
});
