import { expect, test } from 'vitest';
import { load } from '../fixtures/load.ts';

const ARRAY = 'title: p\nformat: |\n  n\n\n  a[n]\n';

// biome-ignore format: one row for each mistake
test.each([
  ['title: p\nformat: |\n  size\n\n  a[szie]\n', /problem\.yaml:5: "szie" .* Did you mean "size"/],
  [`${ARRAY}constraints:\n  - 1 <= n\n  # a comment\n  - distnct(a)\n`, /problem\.yaml:9: .*Did you mean "distinct"/],
  [`${ARRAY}constraints: |\n  1 <= n\n\n  n <= 0\n`.replaceAll('\n', '\r\n'), /problem\.yaml:9: no input meets/],
  [`${ARRAY}constraints:\n  - n <= 10^12\n`, /problem\.yaml:7: .*more than 1 GiB/],
  [`${ARRAY}groups:\n  - name: g\n    constraints: [k <= 5]\n`, /problem\.yaml:8: "k" is not in the format/],
  [`${ARRAY}constraints: [1 <= n, a <= 9]\n`, /problem\.yaml:6: YAML ends the constraint "1 <= n" at the comma/],
  [`${ARRAY}constraints:\n  - |a| <= 9\n`, /problem\.yaml:7: YAML reads a leading "\|"/],
  ['format:\n  n\n  a[n]\n', /problem\.yaml:1: YAML would join the lines/],
  ['constraints:\n  - n <= 5\n', /problem\.yaml:1: "constraints" need a "format"/],
])('a mistake in %j is given its line', (settings, message) => {
  expect(() => load({ 'problem.yaml': settings })).toThrow(message);
});

test('the format gives the sizes and the sub-cases, unless they are written by hand', () => {
  const settings = 'format: |\n  repeat until 0:\n    n\n    a[n]\nconstraints:\n  - 1 <= n <= 5000\n';
  expect(load({ 'problem.yaml': settings })).toMatchObject({
    sizes: { min: 1, max: 5000 },
    subcases: { framing: 'sentinel', inputLines: { kind: 'format' } },
  });
  expect(
    load({ 'problem.yaml': `${settings}subcases: { framing: eof }\n`, 'generator.ts': '' }),
  ).toMatchObject({
    sizes: { min: 1, max: 100 },
    subcases: { framing: 'eof', inputLines: { kind: 'sum' } },
  });
});
