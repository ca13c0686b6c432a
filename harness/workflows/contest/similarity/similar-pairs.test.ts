import { expect, it } from 'vitest';
import { similarPairs } from './similar-pairs.ts';

const TEMPLATE = `#include <cstdio>
inline int read() { int x = 0, f = 1; char c = getchar();
  while (c < '0' || c > '9') { if (c == '-') f = -1; c = getchar(); }
  while (c >= '0' && c <= '9') x = x * 10 + c - '0', c = getchar();
  return x * f; }
`;
const QUADRATIC = `int a[999], best[999];
int main() {
  int n = read(), answer = 0;
  for (int i = 0; i < n; i++) {
    a[i] = read(); best[i] = 1;
    for (int j = 0; j < i; j++) if (a[j] < a[i] && best[j] + 1 > best[i]) best[i] = best[j] + 1;
    if (best[i] > answer) answer = best[i];
  }
  printf("%d\\n", answer);
}`;
const DISGUISED = QUADRATIC.replaceAll('best', '最长')
  .replace(/\b[ij]\b/g, (name) => `${name}${name}`)
  .replace('answer = 0;', 'answer = 0; /* all my\n own work */')
  .replace(
    'if (最长[ii] > answer) answer = 最长[ii];',
    'if (最长[ii]>answer)\n{\nanswer=最长[ii]; // keep\n}',
  );
const BISECTING = `int tails[999];
int main() {
  int count = 0;
  for (int n = read(); n--; ) {
    int value = read(), low = 0, high = count;
    while (low < high) { int middle = (low + high) / 2; if (tails[middle] < value) low = middle + 1; else high = middle; }
    tails[low] = value; count += low == count;
  }
  printf("%d\\n", count);
}`;
const pairsIn = (texts) => similarPairs(texts.map((text) => ({ read: () => text, hasSlashComments: true })));
const placesIn = (texts) => pairsIn(texts).map(({ sides }) => sides.map(({ place }) => place));

it('finds a copy that was renamed, commented and laid out anew, and not another method', () => {
  const [pair, ...others] = pairsIn([QUADRATIC, BISECTING, DISGUISED]);
  expect([pair.similarity, pair.sides.map(({ place }) => place), others]).toEqual([1, [0, 2], []]);
  expect(pair.sides[0].lines).toEqual(expect.arrayContaining([4, 5, 6, 7]));
});

it('passes over a template that the whole class uses', () => {
  const own = Array.from({ length: 8 }, (_, place) => `int main() { return read() * ${place}; }`);
  expect(placesIn([...own, QUADRATIC, DISGUISED].map((text) => TEMPLATE + text))).toEqual([[8, 9]]);
});

it('passes over programs so short that they are alike by chance', () => {
  const sum = 'int main() { int a, b; scanf("%d %d", &a, &b); printf("%d", a + b); }';
  expect(placesIn([sum, sum])).toEqual([]);
});
