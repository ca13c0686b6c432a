import { statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { folderWith, writeFiles } from '../../testing/folders.ts';
import { compareOutput } from './compare.ts';

function compare(spec, output, answer, tolerance) {
  const [name, ...args] = spec.split(' ');
  return compareOutput({ name, args, tolerance }, Buffer.from(output), Buffer.from(answer));
}

it.each([
  ['1000000000 0.5000001', 'AC'],
  ['1000000001 0.5', 'WA'],
])('with exactIntegers, gives %s %s against 1000000000 0.5', (output, verdict) => {
  const checker = { name: 'lines', args: [], tolerance: 1e-6, exactIntegers: true };
  expect(compareOutput(checker, Buffer.from(output), Buffer.from('1000000000 0.5\n')).verdict).toBe(verdict);
});

describe('verdicts', () => {
  it.each([
    ['lines', '1 2 \r\n3\t\n\n \n', '1 2\n3\n', 'AC'],
    ['lines', '1  2\n', '1 2\n', 'PE'],
    ['lines', '\n1\n', '1\n', 'PE'],
    ['lines', '12\n', '1 2\n', 'WA'],
    ['lines', '', '\n', 'AC'],
    ['tokens', ' 1\n\n2', '1 2\n', 'AC'],
    ['exact', '1\r\n2', '1\n2\n', 'AC'],
    ['exact', '1 \n', '1\n', 'PE'],
    ['exact', '1\n\n', '1\n', 'PE'],
    ['icpc', 'yES\n\n1', 'Yes 1\n', 'AC'],
    ['icpc', '1.0', '1\n', 'WA'],
    ['icpc case_sensitive', 'yes', 'Yes\n', 'WA'],
    ['icpc space_change_sensitive', '1', '1\n', 'WA'],
    ['icpc float_tolerance 1e-3', '1.0005e3 OK', '1000 ok\n', 'AC'],
    ['icpc float_absolute_tolerance 1e-3', '1000.5', '1000\n', 'WA'],
    ['icpc float_relative_tolerance 1e-3', '0.0001', '0\n', 'WA'],
    ['icpc float_tolerance 1', 'nan', '1\n', 'WA'],
    ['icpc float_tolerance', '1\n', '1\n', 'JE'],
    ['icpc case_insensitive', '1\n', '1\n', 'JE'],
    ['wcmp', '\ufeffa\nb', 'a b\n', 'AC'],
    ['wcmp', 'a b c', 'a b\n', 'WA'],
    ['lcmp', ' a  b\nc\n\n', 'a b\nc\n', 'AC'],
    ['lcmp', 'a\nb', 'a b\n', 'WA'],
    ['lcmp', 'a b', 'a\n', 'WA'],
    ['lcmp', 'a\n\nb', 'a\n', 'PE'],
    ['fcmp', 'a\r\nb\n \n', 'a\nb\n', 'AC'],
    ['fcmp', 'a', 'a\n\n', 'AC'],
    ['fcmp', 'a\n', 'a\n\n', 'AC'],
    ['fcmp', 'a \n', 'a\n', 'WA'],
    ['fcmp', 'a\nb', 'a\n', 'PE'],
    ['ncmp', '1\n-9223372036854775808', '1 -9223372036854775808\n', 'AC'],
    ['ncmp', '1 3', '1 2\n', 'WA'],
    ['ncmp', '1', '1 2\n', 'WA'],
    ['ncmp', '1 2 3', '1\n', 'WA'],
    ['ncmp', '1 2 x', '1\n', 'PE'],
    ['ncmp', '007', '7\n', 'PE'],
    ['ncmp', '9223372036854775808', '7\n', 'PE'],
    ['ncmp', '7', 'seven\n', 'JE'],
    ['icmp', '2147483648', '1\n', 'PE'],
    ['icmp', '1 1', '1\n', 'PE'],
    ['hcmp', `${'9'.repeat(99)} `, `${'9'.repeat(99)}\n`, 'AC'],
    ['hcmp', `${'9'.repeat(98)}8`, `${'9'.repeat(99)}\n`, 'WA'],
    ['uncmp', '3 1 -2 1', '1 1 -2 3\n', 'AC'],
    ['uncmp', '1 3 3', '1 1 3\n', 'WA'],
    ['uncmp', '1', '1 1\n', 'WA'],
    ['uncmp', '+1', '1\n', 'PE'],
    ['rcmp', '1000.0001', '1000\n', 'WA'],
    ['acmp', '1.000001', '1\n', 'AC'],
    ['dcmp', '1000.0001', '1000\n', 'AC'],
    ['rncmp', '1.00001 2.00002', '1 2\n', 'WA'],
    ['rcmp4', '1.0001 2e0', '1 2\n', 'AC'],
    ['rcmp6', '1.00001', '1\n', 'WA'],
    ['rcmp6', '1', '1 2\n', 'PE'],
    ['rcmp9', 'nan', '1\n', 'PE'],
    ['rcmp9', '1 2', '1\n', 'PE'],
    ['yesno', 'yes', 'YES\n', 'AC'],
    ['yesno', 'no', 'YES\n', 'WA'],
    ['yesno', '', 'YES\n', 'PE'],
    ['yesno', 'MAYBE\n', 'MAYBE\n', 'JE'],
    ['nyesno', 'yes No', 'YES\nNO\n', 'AC'],
    ['nyesno', 'yes', 'YES\nNO\n', 'WA'],
  ])('%s: %j against %j is %s', (spec, output, answer, verdict) => {
    expect(compare(spec, output, answer).verdict).toBe(verdict);
  });

  it('lets numbers differ by the tolerance, absolutely or relatively, and nothing else', () => {
    expect(compare('lines', 'x 0.500001 1000000.9', 'x 0.5 1e6\n', 1e-6).verdict).toBe('AC');
    expect(compare('lines', '0.5\n1', '0.50 1\n', 1e-6).verdict).toBe('PE');
    expect(compare('tokens', '0x10', '16\n', 1e-6).verdict).toBe('WA');
    expect(compare('tokens', '0.51', '0.5\n', 1e-6).reason).toBe('differs by 0.01, more than the tolerance');
  });

  it('points at the wrong token, past harmless spacing, and says what a line would not show', () => {
    expect(compare('lines', '1   2 35', '1 2 34\n').at).toEqual({ outputOffset: 6, answerOffset: 4 });
    expect(compare('lines', '1 2  3', '1 2 3\n').at).toEqual({ outputOffset: 4, answerOffset: 4 });
    expect(compare('lines', '1', '1\n2\n').reason).toBe('the output ends early');
    expect(compare('lines', '\ufeff1', '1\n').reason).toMatch(/byte order mark/);
  });
});

describe('against a model that holds everything in memory', () => {
  const tokens = (text) => text.split(/\s+/).filter(Boolean).join(' ');
  const lines = (text) => text.split('\n').map((line) => line.trimEnd().replaceAll('\r', ''));
  const orPe = (same, output, answer) => (tokens(output) !== tokens(answer) ? 'WA' : same ? 'AC' : 'PE');
  const models = {
    tokens: (output, answer) => orPe(true, output, answer),
    lines: (output, answer) =>
      orPe(`${lines(output.trimEnd())}` === `${lines(answer.trimEnd())}`, output, answer),
    exact: (output, answer) =>
      orPe([answer, answer.slice(0, -1)].includes(output.replaceAll('\r\n', '\n')), output, answer),
    icpc: (output, answer) => orPe(true, output.toLowerCase(), answer.toLowerCase()),
  };
  const piece = fc.constantFrom('a', 'A', 'b', ' ', ' ', '\t', '\n', '\n');
  const edit = fc.constantFrom('', ' ', '\n', '\r', '\r\n', ' \n', 'a', 'A');
  const pair = fc
    .array(fc.tuple(piece, fc.option(edit, { freq: 2 }), fc.nat(2)), { maxLength: 8 })
    .chain((parts) =>
      fc.tuple(
        edit.map((last) => parts.map(([kept, put, odds]) => (odds ? kept : (put ?? kept))).join('') + last),
        fc.constant(`${parts.map(([kept]) => kept).join('')}\n`),
      ),
    );

  it('agrees on short texts', () => {
    const agrees = ([output, answer]) =>
      Object.entries(models).every(
        ([name, model]) => compare(name, output, answer).verdict === model(output, answer),
      );
    fc.assert(fc.property(pair, agrees), { seed: 1, numRuns: 3000 });
  });

  it('agrees on files, wherever a chunk ends', () => {
    const folder = folderWith();
    const file = (name) => ({ path: join(folder, name), size: statSync(join(folder, name)).size });
    const lead = fc.tuple(fc.constantFrom('x', ' ', 'x\n'), fc.nat(8), fc.constantFrom('', ' '));
    const property = fc.property(pair, lead, ([output, answer], [filler, shortBy, shift]) => {
      const start = filler.repeat((256 * 1024) / filler.length).slice(shortBy);
      writeFiles(folder, { output: `y${shift}\n${start}${output}`, answer: `y\n${start}${answer}` });
      const short = start.slice(-4);
      for (const [name, model] of Object.entries(models)) {
        const { verdict } = compareOutput({ name, args: [] }, file('output'), file('answer'));
        expect(verdict).toBe(model(`y${shift}\n${short}${output}`, `y\n${short}${answer}`));
      }
    });
    fc.assert(property, { seed: 2, numRuns: 30 });
  });

  it('reads a number that lies across two chunks', () => {
    const start = ' '.repeat(256 * 1024 - 3);
    const folder = folderWith({ output: `${start}1.2500001` });
    const output = { path: join(folder, 'output'), size: start.length + 9 };
    const checker = { name: 'tokens', tolerance: 1e-6, args: [] };
    expect(compareOutput(checker, output, Buffer.from('1.25\n')).verdict).toBe('AC');
    expect(compareOutput(checker, output, Buffer.from('1.26\n')).at.outputOffset).toBe(start.length);
  });
});
