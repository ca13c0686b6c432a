import { expect, it } from 'vitest';
import { sketchedGrowth, sketchedReport } from '../../../testing/compare-report.ts';
import { commandLineFor } from '../command-line.ts';
import { createScreen } from '../screen.ts';
import { widthOf } from '../width.ts';
import { growthLines } from './growth.ts';
import { compareView } from './view.ts';

function drawn(report, columns = 80) {
  let text = '';
  const stream = { columns, write: (piece) => (text += piece) };
  const screen = createScreen({ stdout: stream, stderr: stream, hasColour: false, isLive: false });
  const show = compareView(screen, { problem: 'double', commandLine: commandLineFor(false, []) });
  show({ type: 'checked', report });
  show({ type: 'timed', report });
  screen.print(...growthLines(screen, report));
  return text;
}

const numbered = (count, name) => Array.from({ length: count }, (_, index) => name(index + 1));

it('shows who is right, then who is faster and by how much', () => {
  const text = drawn(
    sketchedReport(
      ['small', 'large'],
      [
        { name: 'bfs', ms: 30 },
        { name: 'ida', ms: 10 },
        { name: 'copy', ms: 30 },
        { name: 'greedy', verdicts: { large: 'WA' }, message: 'line 1: the output differs' },
      ],
    ),
  );
  expect(text).toMatch(/passed +small +large\*\n/);
  expect(text).toMatch(/greedy +WA +1\/2 +AC 10 ms +WA 10 ms\n/);
  expect(text).toContain(
    'WA  greedy on large: line 1: the output differs\n  See why:  judge double greedy --case large',
  );
  expect(text).toMatch(
    /ida +20 ms +2.0 ms +faster 0.33× +0.33-0.33 .*\n +bfs .* baseline .*\n +copy .* tie +1.00× /,
  );
  expect(text).toContain('ida is the fastest. The next, bfs, takes 3.00× as long.');
});

it.each([80, 50])('stays within %i columns with many solutions and cases, and Chinese names', (columns) => {
  const cases = numbered(300, (number) => `secret/大数据组/测试点-${number}`);
  const sketches = numbered(40, (number) => ({
    name: `计算机科学与技术一班-欧阳小明-${number}.cpp`,
    ms: 7 * number ** 2,
    verdicts: number % 2 === 0 ? { [cases[250]]: 'TLE' } : {},
    message: '太慢了'.repeat(40),
    growth: sketchedGrowth(1 + number / 10),
  }));
  const lines = drawn(sketchedReport(cases, sketches), columns).split('\n');
  // The command stays on one line, so that it can be pasted.
  const folded = lines.filter((line) => !line.includes('See why'));
  expect(folded.filter((line) => widthOf(line) > columns)).toEqual([]);
  expect(lines.join('\n')).toMatch(/251\*/);
  expect(lines.join('\n')).toMatch(/… and 29\d more cases/);
  const rows = lines.filter((line) => / (300|299)\/300/.test(line));
  expect(new Set(rows.map((line) => widthOf(line.slice(0, line.indexOf('/300'))))).size).toBe(1);
  expect(new Set(rows.map((line) => line.trim().split(' ')[0])).size).toBe(40);
});

it('shows a case for each way of failing before a second for any', () => {
  const cases = numbered(200, (number) => `c${number}`);
  const broken = Object.fromEntries(cases.slice(0, 150).map((name) => [name, 'WA']));
  const sketches = [
    { name: 'right' },
    { name: 'broken', verdicts: broken },
    { name: 'subtle', verdicts: { c199: 'RE' } },
  ];
  expect(drawn(sketchedReport(cases, sketches))).toContain('c199*');
});

it('says who disagrees with whom', () => {
  const sides = [['a', 'b'], ['c']];
  const disagreements = ['one', 'two'].map((name) => ({ case: name, sides }));
  const report = { ...sketchedReport(['one', 'two'], [{ name: 'a' }]), disagreements };
  expect(drawn(report)).toContain('On one and two: a and b ≠ c');
});

it('draws an exponential as a straight line, at the height of its labels', () => {
  const text = drawn(sketchedReport(['one'], [{ name: 'search', growth: sketchedGrowth(10, 4) }]));
  const rows = text
    .slice(text.indexOf('Time'), text.indexOf('Peak memory'))
    .split('\n')
    .filter((row) => row.endsWith('A'));
  expect(rows.map((row) => [row.split('┤')[0].trim(), row.length])).toEqual([
    ['1 s', 76],
    ['100 ms', 55],
    ['10 ms', 34],
    ['1.0 ms', 13],
  ]);
  expect(text).toMatch(/A search +×10.0 per step \(9.0 to 11.0; sizes 1 to 4\) +1 s at size 4/);
});

it('lets no name or message command the terminal', () => {
  const name = '\x1b[2Jx';
  const sketches = [
    { name, growth: sketchedGrowth(2) },
    { name: `${name}2`, verdicts: { [name]: 'WA' }, message: name },
  ];
  expect(drawn(sketchedReport([name], sketches))).not.toContain('\x1b');
});
