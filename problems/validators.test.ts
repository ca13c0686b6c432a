import { expect, test } from 'vitest';
import { formatOf } from '../harness/input-format/description/load.ts';
import { validateInput } from '../harness/input-format/validate/validate.ts';
import { loadProblem } from '../harness/workspace/problems.ts';
import { openWorkspace } from '../harness/workspace/workspace.ts';
import klotski from './klotski/validator.ts';

// `judge verify` shows that every case is accepted. A slash stands for a line end.
const inputOf = (lines) => `${lines.replaceAll('/', '\n')}\n`;

test.each([
  ['ABBC/ABBC/DEEF/DGHF/IK.J', 'must have 2 empty cells, but has 1'],
  ['ABBC/ABBC/DEEF/DGHF/G..J', 'marked G do not form'],
  ['ABBC/ABBC/DEEF/FGHK/I..J', 'marked F do not form'],
  ['ABBC/ABBC/AEEF/DGHF/I..J', 'marked A do not form'],
  ['ABBC/AKKC/DEEF/DGHF/I..J', 'one 2×2 block, but has 0'],
  ['ABBC/ABBC/DEEF/DEEF/I..J', 'one 2×2 block, but has 2'],
  ['ABBC/ABBC/DEEF/DGHF', 'found the end of the input'],
])('klotski refuses %s', (lines, reason) => {
  expect(klotski.call(inputOf(lines))?.reason).toContain(reason);
});

test.each([
  ['poj1077', '1 2 3 4 5 6 7 7 x', 'distinct(tile)'],
  ['poj1077', '1 2 3 4 5 6 7 8 0', 'tile is "0"'],
  ['poj2248', '101/0', 'n is 101'],
  ['poj2248', '5', 'expected a last line "0"'],
  ['poj2286', `${'1 2 3 '.repeat(7)}1 3 3/0`, 'count(symbol, 2) = 8'],
  ['poj2286', `${'1 2 4 '.repeat(7)}1 2 4/0`, 'is 4'],
  ['poj2286', `${`${'1 2 3 '.repeat(7)}1 2 3/`.repeat(31)}0`, 't is 31'],
  ['poj3134', '1001/0', 'n is 1001'],
  ['poj3134', '0', 't is 0'],
  ['p2324', '1/11111/01111/00*11/00001/00001', 'count(row, "0") = 12'],
  ['poj3460', '1/3/1 2 2', 'book is 2 a second time'],
  ['poj3460', '1/3/1 2 4', 'book[3] is 4'],
  ['hdu1560', '1/1/ACGTAC', 'len(strand) is 6'],
  ['hdu1560', '1/1/A/1/C', 'expected the end of the input'],
  ['poj2449', '2 1/1 3 5/1 2 1', 'B is 3'],
  ['poj2449', '2 1/1 2 0/1 2 1', 'L is 0'],
  ['maze', '1 3/S.S', 'count(row, "S") = 1'],
  ['maze', '2 3/S.X/..', 'len(row) is 2'],
])('the format of %s refuses %s', (id, lines, reason) => {
  const { description } = loadProblem(openWorkspace({ cwd: import.meta.dirname }), id, ['.ts']);
  expect(validateInput(formatOf(description), inputOf(lines))?.reason).toContain(reason);
});
