import { expect, it } from 'vitest';
import { callTreeOf } from './call-tree.ts';
import { sharesOf } from './shares.ts';

const STARTS = { main: 30, even: 10, odd: 20 };
const at = (name, line) => ({ function: { name, file: 'a.c', line: STARTS[name] }, line });
const SAMPLES = [
  {
    frames: [at('main', 31), at('even', 11), at('odd', 21), at('even', 12)],
    libraryCall: 'strlen',
    weight: 5,
  },
  { frames: [at('main', 31), at('even', 12)], weight: 1 },
  { frames: [at('main', 31), at('even', 11), at('odd', 22)], weight: 2 },
  { frames: [], weight: 2 },
];

it("charges a library's time to the line that called it, and counts a recursive function once", () => {
  expect(sharesOf(SAMPLES)).toEqual({
    functions: [
      { name: 'even', file: 'a.c', line: 10, share: 0.6, totalShare: 0.8 },
      { name: 'odd', file: 'a.c', line: 20, share: 0.2, totalShare: 0.7 },
      { name: 'main', file: 'a.c', line: 30, share: 0, totalShare: 0.8 },
    ],
    lines: [
      { file: 'a.c', line: 12, share: 0.6, libraryCall: 'strlen' },
      { file: 'a.c', line: 22, share: 0.2 },
    ],
    runtimeShare: 0.2,
  });
});

it('folds recursion in the call tree', () => {
  const callees = [
    { name: 'strlen', share: 0.5, callees: [] },
    { name: 'odd', share: 0.2, callees: [] },
  ];
  expect(callTreeOf(SAMPLES)).toMatchObject([
    { name: 'main', share: 0.8, callees: [{ name: 'even', share: 0.8, callees }] },
  ]);
});

it('has no shares without samples', () => {
  expect(sharesOf([])).toEqual({ functions: [], lines: [], runtimeShare: 0 });
});
