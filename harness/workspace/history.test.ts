import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { type Attempt, progressOf } from '../contracts/progress.ts';
import { folderWith } from '../testing/folders.ts';
import { lacks } from '../testing/tools.ts';
import { readHistory, recordAttempts } from './history.ts';

const FILE = '.judge/history.jsonl';
const attempt = (fields: Partial<Attempt> = {}): Attempt => ({
  at: '2026-01-02T03:04:05.000Z',
  problem: 'sum',
  solution: 'mine.c',
  verdict: 'AC',
  slowestMs: 12.5,
  score: null,
  ...fields,
});
const line = (fields: object = {}) => JSON.stringify({ version: 1, ...attempt(), ...fields });

it('stores a versioned line for each attempt', async () => {
  const root = folderWith();
  await recordAttempts(root, [attempt()]);
  expect(readFileSync(join(root, FILE), 'utf8')).toBe(
    '{"version":1,"at":"2026-01-02T03:04:05.000Z","problem":"sum","solution":"mine.c","verdict":"AC","slowestMs":12.5,"score":null}\n',
  );
});

it.skipIf(lacks('git'))('is ignored by git in any repository', async () => {
  const root = folderWith({ 'mine.c': '' });
  await recordAttempts(root, [attempt()]);
  await execa('git', ['init', '-q'], { cwd: root });
  expect((await execa('git', ['status', '--porcelain'], { cwd: root })).stdout).toBe('?? mine.c');
});

it.each([
  ['cut short', line().slice(0, 40)],
  ['zeroed', '\0\0\0'],
  ['null', 'null'],
  ['an unknown verdict', line({ verdict: '\x1b[2J' })],
  ['a time in words', line({ slowestMs: 'fast' })],
  ['a negative time', line({ slowestMs: -1 })],
  ['of a later version', line({ version: 2 })],
])('loses only a line that is %s', (_, damaged) => {
  const root = folderWith({
    [FILE]: `\uFEFF${line({ problem: 'a' })}\r\n${damaged}\n\n${line({ problem: 'b' })}`,
  });
  expect(readHistory(root).map(({ problem }) => problem)).toEqual(['a', 'b']);
});

it('does not lose the attempt that follows an unfinished line', async () => {
  const root = folderWith({ [FILE]: line().slice(0, 40) });
  await recordAttempts(root, [attempt({ verdict: 'WA' })]);
  expect(readHistory(root)).toEqual([attempt({ verdict: 'WA' })]);
});

it("stays small, and keeps each problem's last and best attempt and a later version's lines", async () => {
  const root = folderWith();
  await recordAttempts(root, [attempt({ problem: 'old', verdict: 'TLE' }), attempt({ slowestMs: 3 })]);
  appendFileSync(join(root, FILE), '{"version":2,"kept":true}\n');
  for (let run = 0; run < 1000; run++) await recordAttempts(root, [attempt({ slowestMs: 10 + run })]);
  await recordAttempts(root, [attempt({ problem: 'SUM', verdict: 'WA', slowestMs: 1 })]);

  expect(statSync(join(root, FILE)).size).toBeLessThan(33 * 1024);
  expect(readFileSync(join(root, FILE), 'utf8')).toContain('{"version":2,"kept":true}');
  expect(Object.fromEntries(progressOf(readHistory(root)))).toMatchObject({
    old: { last: { verdict: 'TLE' }, best: null },
    sum: { last: { verdict: 'WA' }, best: { slowestMs: 3 } },
  });
});

it('is simply not kept where it cannot be written', async () => {
  const root = folderWith({ '.judge': 'a file in the way' });
  await recordAttempts(root, [attempt()]);
  expect(readHistory(root)).toEqual([]);
});
