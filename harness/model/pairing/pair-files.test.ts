import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pairFiles } from './pair-files.ts';

const pair = (paths, binaries = []) =>
  pairFiles(
    paths.map((path) => [path, path]),
    (path) => binaries.includes(path),
  );

describe('an input and its answer', () => {
  it.each([
    ['1.in', '1.out', '1'],
    ['A.IN', 'a.Ans', 'A'],
    ['in.in', 'in.out', 'in'],
    ['fade-out.in', 'fade-out.out', 'fade-out'],
    ['in/1.in', 'in/1.out', 'in/1'],
    ['road.in.7b', 'road.out.7b', 'road.7b'],
    ['road.in.1.a', 'road.out.1.a', 'road.1.a'],
    ['ROAD.I10', 'ROAD.O10', 'ROAD.10'],
    ['road.in3', 'road.ou3', 'road.3'],
    ['1.in.txt', '1.out.txt', '1'],
    ['1.in', '1.in.out', '1'],
    ['4.in', '4.sol', '4'],
    ['4.in', '4.ok', '4'],
    ['4.inp', '4.a', '4'],
    ['4.dat', '4.ans', '4'],
    ['tests/07', 'tests/07.a', 'tests/07'],
    ['7.txt', '7_ans.txt', '7'],
    ['input_3.txt', 'output_3.txt', '3'],
    ['roadInput3.txt', 'roadOutput3.txt', 'road3'],
    ['i3.txt', 'o3.txt', '3'],
    ['in/a_01.txt', 'out/a_01.txt', 'a_01'],
    ['in/time_out.txt', 'out/time_out.txt', 'time_out'],
    ['in/1.in', 'out/1.out', '1'],
    ['in/log_in.in', 'out/log_in.out', 'log_in'],
    ['g1/input/input00.txt', 'g1/output/output00.txt', 'g1/00'],
    ['inputs/big/1', 'expected_outputs/big/1', 'big/1'],
    ['I/1', 'O/1', '1'],
    ['t9/input.txt', 't9/output.txt', 't9'],
    ['input.txt', 'output.txt', 'input.txt'],
    ['输入1.txt', '输出1.txt', '1'],
  ])('%s and %s are the case %s', (input, answer, name) => {
    expect(pair([answer, input])).toEqual({ pairs: [{ name, input, answer }], unpaired: [] });
  });

  it.each(['2.in', 'in/2.txt', 'input2.txt'])('need not both be there: %s is a case by itself', (input) => {
    expect(pair([input])).toEqual({ pairs: [{ name: '2', input, answer: undefined }], unpaired: [] });
  });

  it('keep to their own naming where two are mixed', () => {
    expect(pair(['1.in', 'out1.txt', 'in1.txt', '1.out']).pairs).toEqual([
      { name: '1', input: '1.in', answer: '1.out' },
      { name: 'in1.txt', input: 'in1.txt', answer: 'out1.txt' },
    ]);
  });
});

describe('other files', () => {
  it('are no cases if they are sources, notes or compiled', () => {
    const binaries = ['p1', 'p1.o', 'a.out'];
    const paths = ['1.cpp', 'input_reader.py', '1.hint', 'Makefile', 'out/README', ...binaries];
    expect(pair(paths, binaries)).toEqual({ pairs: [], unpaired: [] });
  });

  it('are named if they could be part of a case', () => {
    const paths = ['1.in', '1.out', '1.ans', '2.out', '3.txt', '4.in', '4.correct', '5.in.gz'];
    const { pairs, unpaired } = pair(paths);
    expect(pairs.map(({ answer }) => answer)).toEqual(['1.ans', undefined]);
    expect(unpaired).toMatchObject([
      { file: '1.out', isCertain: true, duplicateOf: '1.ans' },
      { file: '2.out', isCertain: true, duplicateOf: undefined },
      { file: '3.txt', isCertain: false },
      { file: '4.correct', isCertain: false },
      { file: '5.in.gz', isCertain: true },
    ]);
  });
});

it('uses or names every numbered file exactly once, however it is named', () => {
  const path = fc
    .tuple(
      fc.constantFrom('', 'in/', 'out/', 'g/'),
      fc.constantFrom('', 'in', 'OUT_', 'x.in.', 'x.o'),
      fc.constantFrom('1', '2'),
      fc.constantFrom('', '.in', '.IN', '.out', '.ans', '.a', '.txt', '.in.txt'),
    )
    .map((parts) => parts.join(''));
  const accountsForAll = (paths) => {
    const { pairs, unpaired } = pair(paths);
    const seen = [
      ...pairs.flatMap(({ input, answer }) => [input, answer]),
      ...unpaired.map(({ file }) => file),
    ];
    expect(seen.filter(Boolean).sort()).toEqual(paths.toSorted());
  };
  fc.assert(fc.property(fc.uniqueArray(path, { maxLength: 30 }), accountsForAll), { seed: 1, numRuns: 500 });
});
