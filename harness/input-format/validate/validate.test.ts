import { describe, expect, test } from 'vitest';
import { parseFormat } from '../description/parse.ts';
import { validateInput } from './validate.ts';

function faultOf(format, constraints, input) {
  const fault = validateInput(parseFormat({ format, constraints }), input);
  return fault && `${fault.line}:${fault.column} ${fault.reason}`;
}

const ARRAY = 'n\na[n]';
const EDGES = 'n m\nrepeat m:\n  u v';
const TREE = 'n\nrepeat n - 1:\n  u v';
const TESTS = 't\nrepeat t:\n  n\n  a[n]';
const QUERIES = 'n q\nrepeat q:\n  one of:\n    1 l r x\n    "ask" l r';
const GRID = 'n m\nrepeat n:\n  s';

// biome-ignore format: one row for each behaviour
const ROWS = [
  [ARRAY, ['1 <= a <= 9'], '2\n1 9\n', '2\n1 10\n', '2:3 a[2] is 10, which breaks 1 <= a <= 9'],
  [ARRAY, [], '2\n1 99999999999999999999999\n', '2\n1\n', '2:2 expected a, found the end of the line'],
  [ARRAY, [], '0\n', '1\n1 2\n', '2:3 expected the end of the line, found "2"'],
  [ARRAY, [], '\ufeff 2 \r\n\r\n1  2', '1\n1\n5\n', '3:1 expected the end of the input, found "5"'],
  [ARRAY, [], '1\n-7\n', '1\n07\n', '2:1 expected a whole number for a, found "07"'],
  [ARRAY, [], '2\n1 2\n', '2\n1\u00a02\n', '2:1 expected a whole number for a, found "1<U+00A0>2"'],
  [ARRAY, [], '0\n\n', '-1\n', '1:1 "a[n]" gets a length of -1'],
  [ARRAY, ['0 <= a < 2^64'], '1\n18446744073709551615\n', '1\n18446744073709551616\n', '2:1 a[1] is 18446744073709551616, which breaks 0 <= a < 2^64'],
  [ARRAY, ['usually a <= 9', 'a <= 99'], '1\n10\n', '1\n100\n', '2:1 a[1] is 100, which breaks a <= 99'],
  [ARRAY, ['distinct(a)'], '3\n1 2 3\n', '3\n1 2 1\n', '2:5 a is 1 a second time, which breaks distinct(a)'],
  [ARRAY, ['a_i != a_j (i != j)'], '2\n1 2\n', '2\n1 1\n', '2:3 a is 1 a second time, which breaks a_i != a_j (i != j)'],
  [ARRAY, ['permutation(a)'], '2\n2 1\n', '2\n0 1\n', '2:1 a[1] is 0, which breaks permutation(a)'],
  [ARRAY, ['permutation(a)', '0 <= a < n'], '2\n0 1\n', '2\n1 1\n', '2:3 a is 1 a second time, which breaks permutation(a)'],
  [ARRAY, ['sorted(a)'], '3\n1 1 2\n', '2\n2 1\n', '2:3 a[2] is 1, which breaks sorted(a) (a[1] is 2)'],
  [ARRAY, ['a_i < a_{i+1}'], '2\n1 2\n', '2\n1 1\n', '2:3 a[2] is 1, which breaks a_i < a_{i+1} (a[1] is 1)'],
  [ARRAY, ['a_1 = 0', 'a_n = 5'], '3\n0 9 5\n', '2\n0 4\n', '2:3 a[2] is 4, which breaks a_n = 5'],
  [ARRAY, ['count(a, 0) = 1'], '2\n0 1\n', '3\n0 0 1\n', '2:3 count(a) is 2, which breaks count(a, 0) = 1'],
  ['n\np[2..n]', ['1 <= p_i < i'], '3\n1 2\n', '3\n1 3\n', '2:3 p[3] is 3, which breaks 1 <= p_i < i (i is 3)'],
  ['n\np[n - 1]', ['tree(n, p)'], '3\n3 1\n', '3\n3 2\n', '2:3 the edge 3 2 closes a cycle, which breaks tree(n, p)'],
  ['n\np[n]', ['tree(n, p)'], '3\n2 0 2\n', '3\n0 0 2\n', '2:3 vertex 2 is a second root, which breaks tree(n, p)'],
  ['n\na[n]\nb[n]', ['a <= b'], '2\n1 5\n1 5\n', '2\n1 5\n4 4\n', '3:3 b[2] is 4, which breaks a <= b (a[2] is 5)'],
  ['n\na[n]\nk', ['a <= k'], '2\n1 5\n5\n', '2\n1 5\n4\n', '3:1 max(a) is 5, which breaks a <= k (k is 4)'],
  ['n m', ['n * m <= 10^6'], '1000 1000\n', '1000 1001\n', '1:6 m is 1001, which breaks n * m <= 10^6 (n is 1000)'],
  ['p', ['prime(p)'], '998244353\n', '3215031751\n', '1:1 p is 3215031751, which breaks prime(p)'],
  ['x y', ['decimal(x, y, 2)', 'x + y <= 0.3'], '0.1 0.20\n', '0.1 0.125\n', '1:5 expected at most 2 digits after the point of y, found "0.125"'],
  [TESTS, ['sum(n) <= 2'], '2\n1\n5\n1\n5\n', '3\n2\n5 5\n1\n5\n1\n5\n', '4:1 sum(n) is 4, which breaks sum(n) <= 2'],
  [TESTS, ['sum(a) = n'], '2\n1\n1\n2\n0 2\n', '1\n2\n1 2\n', '3:1 sum(a) is 3, which breaks sum(a) = n (n is 2)'],
  [TREE, ['tree(n, u, v)'], '3\n1 2\n3 2\n', '3\n1 2\n2 1\n', '3:1 the edge 2 1 closes a cycle, which breaks tree(n, u, v)'],
  [TREE, ['tree(n, u, v)', '0 <= u, v < n'], '2\n0 1\n', '2\n1 2\n', '2:3 v is 2, which breaks 0 <= u, v < n (n is 2)'],
  [EDGES, ['simple(n, u, v)'], '3 2\n1 2\n2 3\n', '3 2\n1 2\n2 1\n', '3:1 the edge 2 1 comes a second time, which breaks simple(n, u, v)'],
  [EDGES, ['simple(n, u, v)'], '3 0\n', '3 1\n2 2\n', '2:3 v is 2, which breaks simple(n, u, v) (u is 2)'],
  [EDGES, ['connected(n, u, v)'], '1 0\n', '3 2\n1 2\n1 2\n', '3:3 no path joins vertices 1 and 3, which breaks connected(n, u, v)'],
  [EDGES, ['acyclic(n, u, v)'], '3 3\n1 2\n2 3\n1 3\n', '3 3\n2 3\n1 2\n2 1\n', '4:1 the edge 2 1 lies on a cycle, which breaks acyclic(n, u, v)'],
  [QUERIES, ['1 <= l <= r <= n'], '3 2\n1 1 2 9\nask 3 3\n', '3 1\nask 2 1\n', '2:7 r is 1, which breaks 1 <= l <= r <= n (l is 2)'],
  [QUERIES, [], '3 0\n', '3 1\n2 1 1\n', '2:1 expected "1" or "ask", found "2"'],
  [GRID, ['s in [.#]', 'len(s) = m'], '2 2\n.#\n##\n', '1 2\n.x\n', '2:2 s holds "x", which breaks s in [.#]'],
  [GRID, ['s in [a-z]', '|s| = m'], '1 2\nab\n', '1 2\nabc\n', '2:1 len(s) is 3, which breaks |s| = m (m is 2)'],
  ['s\nk', ['0 <= len(s) <= 3'], '\n5\n', 'abcd\n5\n', '1:1 len(s) is 4, which breaks 0 <= len(s) <= 3'],
  ['k s', ['line(s)'], '1 two words\n', '1\n', '1:2 expected s, found the end of the line'],
  ['op', ['op in {push, pop}'], 'pop\n', 'top\n', '1:1 op is "top", which breaks op in {push, pop}'],
  ['repeat until 0 0:\n  a b', [], '0 1\n0 0\n', '1 2\n', '2:1 expected a last line "0 0", found the end of the input'],
  ['repeat t until end:\n  a', ['t <= 2'], '1\n2\n\n', '1\n2\n3\n', '3:1 t is 3, which breaks t <= 2'],
  ['a[] 0', ['len(a) <= 2'], '4 5 0\n', '4 5 6 0\n', '1:5 len(a) is 3, which breaks len(a) <= 2'],
];

describe.each(ROWS)('%j with %j', (format, constraints, valid, invalid, fault) => {
  test('accepts a valid input, and names the line, the value and the constraint of an invalid one', () => {
    expect(faultOf(format, constraints, valid)).toBeUndefined();
    expect(faultOf(format, constraints, invalid)).toBe(fault);
  });
});

test('a count far beyond the input is refused at once', () => {
  expect(faultOf(ARRAY, [], '1000000000000000000\n1\n')).toBe('2:2 expected a, found the end of the line');
});
