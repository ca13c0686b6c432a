import { expect, it } from 'vitest';
import { executionWith } from '../testing/execution.ts';
import { decideVerdict } from './decide.ts';

const limits = { cpuMs: 1000, memoryKiB: 1024, outputBytes: 8 };
const flood = Buffer.alloc(9);
const killed = { exitCode: null, signal: 'SIGKILL' };
const [AC, WA, JE] = ['AC', 'WA', 'JE'].map((verdict) => ({ check: { verdict } }));

it.each([
  ['UNCHECKED', 'a clean run that nobody checked', {}, {}],
  ['AC', 'a run exactly at every limit', { cpuMs: 1000, memoryKiB: 1024, stdout: Buffer.alloc(8) }, AC],
  ['WA', 'a clean run with a wrong output', {}, WA],
  ['TLE', 'a right output that came late', { cpuMs: 1001 }, AC],
  ['TLE', 'a late run whose CPU time is not known', { cpuMs: null, wallMs: 1001 }, AC],
  ['AC', 'a long wait that used little CPU time', { wallMs: 2500 }, AC],
  ['TLE', 'a sleeper', { ...killed, stoppedFor: 'wall', wallMs: 3000 }, {}],
  ['JE', 'a run that the machine starved', { ...killed, stoppedFor: 'busy' }, WA],
  ['JE', 'a late run that may have been waiting', { cpuMs: null, wallMs: 1001, isTimeUnsure: true }, AC],
  ['AC', 'a run in time, however long it waited', { cpuMs: null, wallMs: 1000, isTimeUnsure: true }, AC],
  ['MLE', 'a right output from too much memory', { memoryKiB: 1025 }, AC],
  ['MLE', 'too much of everything', { memoryKiB: 1025, cpuMs: 1001, stdout: flood, exitCode: 1 }, {}],
  [
    'MLE',
    'an allocation that failed',
    { exitCode: 1 },
    { diagnosis: { cause: 'out-of-memory', message: 'x' } },
  ],
  ['OLE', 'a flood that exits 0', { stdout: flood }, AC],
  ['OLE', 'a slow flood into a file', { collected: new Map([['out', flood]]), cpuMs: 1001 }, {}],
  ['TLE', 'a late crash', { cpuMs: 1001, exitCode: 1 }, {}],
  ['RE', 'a right output and a bad exit code', { exitCode: 3 }, AC],
  ['RE', 'a signal', { exitCode: null, signal: 'SIGSEGV' }, {}],
  ['JE', 'a broken checker, whatever the run did', { exitCode: 1 }, JE],
  ['WA', 'a crash after the interactor gave up', killed, { ...WA, endedFirst: 'interactor' }],
  ['RE', 'a crash after the interactor accepted', { exitCode: 1 }, { ...AC, endedFirst: 'interactor' }],
  ['RE', 'a crash that cut a dialogue short', { exitCode: 1 }, { ...WA, endedFirst: 'solution' }],
])('gives %s to %s', (verdict, _, facts, rest) => {
  expect(decideVerdict({ execution: executionWith(facts), limits, ...rest }).verdict).toBe(verdict);
});
