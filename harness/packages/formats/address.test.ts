import { expect, it } from 'vitest';
import { idFromAddress } from './address.ts';

it.each([
  ['http://poj.org/problem?id=1000', 'poj1000'],
  ['https://www.luogu.com.cn/problem/P1379?contestId=5', 'p1379'],
  ['https://codeforces.com/contest/810/problem/D?locale=en', 'cf810d'],
  ['https://codeforces.com/problemset/problem/810/D', 'cf810d'],
  ['https://atcoder.jp/contests/abc300/tasks/abc300_a', 'abc300_a'],
  ['https://acm.hdu.edu.cn/showproblem.php?pid=1560', 'hdu1560'],
  ['https://vjudge.net/problem/POJ-2286', 'poj2286'],
  ['https://judge.example/contest/7/problem.php?id=B&lang=en', 'judge-7-b'],
  ['/home/sum.cpp', undefined],
])('%s is %s', (address, id) => {
  expect(idFromAddress(address)).toBe(id);
});
