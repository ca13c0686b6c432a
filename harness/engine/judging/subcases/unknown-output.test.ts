import { expect, test } from 'vitest';
import { cProgram, judgeFirst } from '../../../testing/judging.ts';

const LISTS = 'format: |\n  t\n  repeat t:\n    n\n    a[n]\n';
const INPUT = '3\n2\n1 2\n1\n5\n3\n7 8 9\n';
const eachList = (work) =>
  cProgram(`int t, n, x, sum = 0; scanf("%d", &t); while (t--) { scanf("%d", &n); ${work} }`);

async function failureOf(settings, input, answer, program) {
  return (await judgeFirst({ settings, cases: { one: [input, answer] }, files: { 'a.c': program } })).cases
    .one;
}

test('the format tells which sub-case fails, and that it passes alone', async () => {
  const program = eachList('while (n--) { scanf("%d", &x); sum += x; } printf("%d\\n", sum);');
  expect(await failureOf(LISTS, INPUT, '3\n5\n24\n', program)).toMatchObject({
    subcase: 2,
    detail: { input: { text: '1\n5\n' }, onlyAfterOthers: true },
  });
});

test('outputs of different lengths are told apart by running the first few sub-cases', async () => {
  const program = eachList('while (n--) { scanf("%d", &x); printf("%d\\n", x == 5 ? 0 : x); }');
  const failure = await failureOf(LISTS, INPUT, '1\n2\n5\n7\n8\n9\n', program);
  expect(failure).toMatchObject({ subcase: 2, detail: { input: { text: '1\n5\n' } } });
  expect(failure.detail.onlyAfterOthers).toBeUndefined();
});

test('a list with one answer in all has no sub-cases', async () => {
  const failure = await failureOf(
    'format: |\n  n\n  repeat n:\n    x\n',
    '2\n1\n2\n',
    '3\n',
    cProgram('puts("4");'),
  );
  expect([failure.verdict, failure.subcase]).toEqual(['WA', undefined]);
});
