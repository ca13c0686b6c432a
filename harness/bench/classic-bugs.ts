import type { StressReport } from '../contracts/stress-report.ts';
import { CLASSIC_BUGS } from '../workflows/stress/fixtures/classic-bugs.ts';
import { VICTIMS } from '../workflows/stress/fixtures/victims.ts';
import { type Figure, folderIn, judge, wallMsOf } from './measuring.ts';

const MOST_VALUES = 12;

/** From a format alone: building both programs, finding the bug and shrinking the input. */
export function classicBugs(scratch: string): Figure[] {
  // The warm-up, which precompiles bits/stdc++.h.
  timedStress(folderIn(scratch, CLASSIC_BUGS[0].files), ['wrong.cpp', '--against', 'right.cpp']);
  const outcomes = CLASSIC_BUGS.map(({ files, needsSize }) => {
    const { report, seconds } = timedStress(folderIn(scratch, files), [
      'wrong.cpp',
      '--against',
      'right.cpp',
    ]);
    const input = report.counterexample?.input.trim().split(/\s+/);
    return { isFound: input !== undefined, seconds, values: needsSize ? 0 : (input?.length ?? 0) };
  });
  const { length } = outcomes;
  const found = outcomes.filter(({ isFound }) => isFound).length;
  const most = (key: 'seconds' | 'values'): number => Math.max(...outcomes.map((outcome) => outcome[key]));
  return [
    {
      work: 'classic bugs found from a format / planted',
      measured: found,
      baseline: length,
      unit: 'bugs',
      atLeast: 1,
    },
    {
      work: 'the slowest of them to find and shrink / 10 s',
      measured: most('seconds'),
      baseline: 10,
      unit: 's',
      atMost: 1,
    },
    {
      work: `the largest shrunk input that needs no size / ${MOST_VALUES}`,
      measured: most('values'),
      baseline: MOST_VALUES,
      unit: 'values',
      atMost: 1,
    },
  ];
}

/** `--slowest` from a format alone. A twin gets as many inputs as the hardest victim needed, and at least 60. */
export function slowestInputs(scratch: string): Figure[] {
  const folders = VICTIMS.map(({ files }) => folderIn(scratch, files));
  const victims = folders.map((cwd) => timedStress(cwd, ['victim.cpp', '--slowest']));
  const runs = Math.max(60, ...victims.map(({ report }) => (report.counterexample ? report.runs : 0)));
  const twins = folders.map((cwd) => timedStress(cwd, ['twin.cpp', '--slowest', '--runs', `${runs}`]));
  const shares = (all: typeof twins): number[] =>
    all.map(({ report }) => report.slowest?.limitShare ?? Number.NaN);
  const { length } = VICTIMS;
  return [
    {
      work: `--slowest: the quickest of ${length} victims / the limit`,
      measured: Math.min(...shares(victims)),
      baseline: 1,
      unit: 's',
      atLeast: 1,
    },
    {
      work: '--slowest: the longest search for one / 30 s',
      measured: Math.max(...victims.map(({ seconds }) => seconds)),
      baseline: 30,
      unit: 's',
      atMost: 1,
    },
    {
      work: '--slowest: the slowest of their good twins / the limit',
      measured: Math.max(...shares(twins)),
      baseline: 1,
      unit: 's',
      atMost: 1,
    },
  ];
}

function timedStress(cwd: string, args: readonly string[]): { report: StressReport; seconds: number } {
  let json = '';
  const ms = wallMsOf(() => {
    json = judge(cwd, ['stress', 'p', ...args, '--seed', '1', '--json'], { status: [0, 1] });
  });
  return { report: JSON.parse(json), seconds: ms / 1000 };
}
