import { expect, test } from 'vitest';
import hdu1560 from './hdu1560/validator.ts';
import klotski from './klotski/validator.ts';
import maze from './maze/validator.ts';
import p2324 from './p2324/validator.ts';
import poj1077 from './poj1077/validator.ts';
import poj2248 from './poj2248/validator.ts';
import poj2449 from './poj2449/validator.ts';
import poj3134 from './poj3134/validator.ts';
import poj3460 from './poj3460/validator.ts';

const VALIDATORS = { hdu1560, klotski, maze, p2324, poj1077, poj2248, poj2449, poj3134, poj3460 };

// `judge verify` shows that they accept every case. A slash stands for a line end.
test.each([
  ['klotski', 'ABBC/ABBC/DEEF/DGHF/IK.J', 'must have 2 empty cells, but has 1'],
  ['klotski', 'ABBC/ABBC/DEEF/DGHF/G..J', 'marked G do not form'],
  ['klotski', 'ABBC/ABBC/DEEF/FGHK/I..J', 'marked F do not form'],
  ['klotski', 'ABBC/ABBC/AEEF/DGHF/I..J', 'marked A do not form'],
  ['klotski', 'ABBC/AKKC/DEEF/DGHF/I..J', 'one 2×2 block, but has 0'],
  ['klotski', 'ABBC/ABBC/DEEF/DEEF/I..J', 'one 2×2 block, but has 2'],
  ['klotski', 'ABBC/ABBC/DEEF/DGHF', 'found the end of the input'],
  ['poj1077', '1 2 3 4 5 6 7 7 x', '"7" appears twice'],
  ['poj1077', '1 2 3 4 5 6 7 8 0', 'found "0"'],
  ['poj2248', '101/0', 'from 0 to 100'],
  ['poj2248', '5', 'found the end of the input'],
  ['poj3134', '1001/0', 'from 0 to 1000'],
  ['poj3134', '0', 'a number before the closing 0'],
  ['p2324', '1/11111/01111/00*11/00001/00001', '11 white and 13 black'],
  ['poj3460', '1/3/1 2 2', '"2" appears twice'],
  ['poj3460', '1/3/1 2 4', 'from 1 to 3'],
  ['hdu1560', '1/1/ACGTAC', 'found "ACGTAC"'],
  ['hdu1560', '1/1/A/1/C', 'expected the end of the input'],
  ['poj2449', '2 1/1 3 5/1 2 1', 'a vertex from 1 to 2'],
  ['poj2449', '2 1/1 2 0/1 2 1', 'a length from 1 to 100'],
  ['maze', '1 3/S.S', 'one S, but has 2'],
  ['maze', '2 3/S.X/..', 'expected 3 cells'],
])('%s refuses %s', (id, lines, reason) => {
  expect(VALIDATORS[id].call(`${lines.replaceAll('/', '\n')}\n`)?.reason).toContain(reason);
});
