import { expect, it } from 'vitest';
import { sortHandIns } from './hand-ins.ts';

const naming = { problemIds: ['sum', 'subsum', 'a'], extensions: ['.cpp', '.py'], isExact: false };
const fileAt = (path) => ({ path, name: path.split('/').at(-1), folders: path.split('/').slice(0, -1) });

it.each([
  ['sum/sum.cpp sum.py', 'judged sum/sum.cpp', 'sum.py'],
  ['SUM/Sum.CPP', 'judged SUM/Sum.CPP', ''],
  ['sum.py sum.exe sum.in input.txt', 'judged sum.py', ''],
  ['sum.cpp.txt', 'misnamed sum.cpp.txt', ''],
  ['sum1.cpp', 'misnamed sum1.cpp', ''],
  ['sum.zip sum/main.cpp', 'misnamed sum/main.cpp', 'sum.zip'],
  ['day1/sum/sum.cpp', 'misnamed day1/sum/sum.cpp', ''],
  ['sum.xyz', 'misnamed sum.xyz', ''],
  ['subsum2.cpp', 'missing', ''],
  ['main.cpp', 'missing', 'main.cpp'],
])('takes %s as %s', (paths, expected, rest) => {
  const { handIns, leftOver } = sortHandIns(paths.split(' ').map(fileAt), naming);
  expect([handIns[0].status, handIns[0].file?.path].filter(Boolean).join(' ')).toBe(expected);
  expect(handIns[2].status).toBe('missing');
  expect(leftOver.map(({ path }) => path).join(' ')).toBe(rest);
});
