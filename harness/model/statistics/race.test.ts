import { expect, it } from 'vitest';
import { noise } from '../../testing/noise.ts';
import { decideRace } from './race.ts';

function laps(name, ms, { deviation = 0.01, startUpMs = 1, wallFactor = 1, hasCpu = true } = {}) {
  const jitter = noise(name.charCodeAt(0), deviation);
  const sample = (cpuMs) => ({ cpuMs: hasCpu ? cpuMs : null, wallMs: cpuMs * wallFactor });
  return {
    name,
    samples: Array.from({ length: 12 }, () => sample(ms * jitter())),
    startUps: [sample(startUpMs)],
  };
}

const decide = (...field) => decideRace(field, { timedCases: ['one', 'two'], seed: 1 });

it('measures each solution against the first, and subtracts no start-up', () => {
  const { race, timings } = decide(laps('a', 200), laps('b', 300, { startUpMs: 50 }), laps('c', 100));
  expect([...timings.values()].map(({ standing }) => standing)).toEqual(['baseline', 'slower', 'faster']);
  expect(timings.get('b')).toMatchObject({ rounds: 12, ratio: expect.closeTo(1.5, 1), startUpMs: 50 });
  expect(race).toMatchObject({ baseline: 'a', fastest: ['c'], clock: 'cpu', warnings: [] });
});

it('names no single winner when the two quickest tie with each other', () => {
  expect(decide(laps('a', 500), laps('b', 100), laps('c', 101)).race.fastest.toSorted()).toEqual(['b', 'c']);
});

it('warns of the solutions whose time is mostly start-up', () => {
  const { race } = decide(laps('a', 100, { startUpMs: 40 }), laps('b', 1000, { startUpMs: 40 }));
  expect(race.warnings).toEqual([{ kind: 'start-up', solutions: ['a'] }]);
});

it('blames the machine when most solutions vary, but not when one does', () => {
  const erratic = { deviation: 0.3 };
  expect(decide(laps('a', 100, erratic), laps('b', 100, erratic)).race.warnings).toMatchObject([
    { kind: 'noise' },
  ]);
  expect(decide(laps('a', 100, erratic), laps('b', 100), laps('c', 100)).race.warnings).toEqual([]);
});

it('blames the machine when every solution waits, but not when one sleeps', () => {
  const waiting = { wallFactor: 2 };
  const { race } = decide(laps('a', 100, waiting), laps('b', 100, waiting));
  expect(race.warnings).toEqual([{ kind: 'busy', waiting: 0.5 }]);
  expect(decide(laps('a', 100, waiting), laps('b', 100)).race.warnings).toEqual([]);
});

it('puts every solution on the wall clock when one has no CPU time', () => {
  const { race, timings } = decide(laps('a', 100, { wallFactor: 2 }), laps('b', 200, { hasCpu: false }));
  expect(race.clock).toBe('wall');
  expect([...timings.values()]).toMatchObject([
    { medianCpuMs: null },
    { medianCpuMs: null, standing: 'tie' },
  ]);
});
