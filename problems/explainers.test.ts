import { expect, test } from 'vitest';
import fifteen from './fifteen/explainer.ts';
import hdu1560 from './hdu1560/explainer.ts';
import klotski from './klotski/explainer.ts';
import maze from './maze/explainer.ts';
import p1379 from './p1379/explainer.ts';
import p2324 from './p2324/explainer.ts';
import poj1077 from './poj1077/explainer.ts';
import poj2248 from './poj2248/explainer.ts';
import poj2286 from './poj2286/explainer.ts';
import poj2449 from './poj2449/explainer.ts';
import poj3134 from './poj3134/explainer.ts';
import poj3460 from './poj3460/explainer.ts';

const EXPLAINERS = {
  fifteen,
  hdu1560,
  klotski,
  p1379,
  p2324,
  poj1077,
  poj2248,
  poj2286,
  poj2449,
  poj3134,
  poj3460,
};

/** A slash stands for a line end. */
const explain = (id, ...texts) =>
  EXPLAINERS[id].call(...texts.map((text) => `${text.replaceAll('/', '\n')}\n`));

const TWO_MOVES = '1 1 1 1 3 2 3 2 3 1 3 2 2 3 1 2 2 2 3 1 2 1 3 3';
const FOUR_MOVES = '1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3';
const CLASSIC = 'ABBC/ABBC/DEEF/DGHF/I..J';
const KNIGHTS = '10110/01*11/10111/01001/00000';
const FIFTEEN = '1 2 0 3 4 5 6 7 8 9 10 11 12 13 14 15';

test.each([
  ['poj2286', TWO_MOVES, 'AB/2', 'AC/2', 'do not fill the centre'],
  ['poj2286', TWO_MOVES, 'AFAC/2', 'AC/2', 'fill the centre, but 2 would have been enough: AC'],
  ['poj2286', FOUR_MOVES, 'HHDD/2', 'DDHH/2', 'shortest, but not first in alphabetical order'],
  ['poj2286', TWO_MOVES, 'AC/3', 'AC/2', 'the centre holds 2, not 3'],
  ['poj2286', TWO_MOVES, 'No moves needed/2', 'AC/2', 'not filled yet'],
  ['poj2286', TWO_MOVES, 'A C/2', 'AC/2', 'letters from A to H'],
  ['poj2286', TWO_MOVES, 'AC/2', 'AFAC/2', 'the case itself is wrong'],
  ['p1379', '283104765', '3', '4', 'this board needs 4'],
  ['p1379', '283104765', 'four', '4', 'expected a number of moves, found "four"'],
  ['klotski', CLASSIC, '116 90', '116 81', 'The steps are right, but the moves are not. 90 is too many'],
  ['klotski', CLASSIC, '-1', '116 81', 'can reach the exit'],
  ['p2324', KNIGHTS, '-1', '7', '7 would have been enough'],
  ['poj3460', '4/4 3 2 1', '2', '3', 'this shelf needs 3'],
  ['poj3460', '4/4 3 2 1', '6', '3', 'or "5 or more"'],
  ['poj3134', '31', '5', '6', 'x^31 needs 6'],
  ['hdu1560', '2/AC/CA', '4', '3', 'ACA has 3 letters'],
  ['poj2449', '1 1/1 1 5/1 1 1', '0', '5', 'no edges does not count'],
  ['fifteen', FIFTEEN, '1', '2', 'this board needs 2'],
])('%s on %s says what is wrong with %s', (id, input, output, answer, reason) => {
  expect(explain(id, input, output, answer).reason).toContain(reason);
});

test.each([
  ['poj2286', TWO_MOVES, 'AC/3', 'AC/2', 2, 'G 3 1 2 2 2 3 1 D'],
  ['p1379', '283104765', '6', '4', 4, '1 2 3\n8 . 4\n7 6 5'],
  ['p2324', KNIGHTS, '9', '7', 7, 'B B B B B\nW B B B B\nW W . B B\nW W W W B\nW W W W W'],
  ['fifteen', FIFTEEN, '4', '2', 2, ' .  1  2  3\n 4  5  6  7'],
  ['poj1077', '1 2 3 4 5 6 7 x 8', 'rrl', 'r', 2, 'off the'],
  ['poj2248', '7', '1 2 7', '1 2 4 6 7', 2, '7 = 6 + 1'],
  ['poj3134', '31', '7', '6', 1, 'x^31 = x^32 / x^1'],
  ['poj3460', '4/1 3 2 4', '2', '1', 1, '1 [3] [2] 4'],
  ['hdu1560', '2/AC/CA', '4', '3', 1, 'AC.\n.CA'],
  ['poj2449', '2 2/1 2 5/2 1 4/1 2 2', '5', '14', 1, '2. length 14: 1 2 1 2'],
])('%s on %s replays to the end', (id, input, output, answer, frames, lastPicture) => {
  const { replay } = explain(id, input, output, answer);
  expect(replay).toHaveLength(frames);
  expect(replay.at(-1).picture).toContain(lastPicture);
});

test('a maze is drawn with a shortest route', () => {
  expect(maze.call('2 3\nS#X\n...\n').drawing).toBe(
    '#####\n#S#X#\n#ooo#\n#####\na shortest route (o) has length 4',
  );
});

test('the cells of one Klotski block have no wall between them', () => {
  expect(explain('klotski', CLASSIC).drawing.split('\n').slice(0, 5)).toEqual([
    '+---+---+---+---+',
    '| A | B   B | C |',
    '+   +       +   +',
    '| A | B   B | C |',
    '+---+---+---+---+',
  ]);
});
