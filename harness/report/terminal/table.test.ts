import { expect, it } from 'vitest';
import { recordingScreen } from '../../testing/screen.ts';
import { nameColumn, tableLines } from './table.ts';
import { keepStart } from './width.ts';

const on = (columns) => ({ ...recordingScreen().screen, columns });

it('aligns text left and numbers right, by their width on the screen', () => {
  const columns = [
    { title: 'name', cells: ['八数码', '\x1b[31ma\x1b[39m'] },
    { title: 'ms', cells: ['5', '120'], isNumeric: true },
  ];
  expect(tableLines(on(80), columns, '')).toEqual([
    'name     ms',
    '八数码    5',
    '\x1b[31ma\x1b[39m       120',
  ]);
});

it('shortens the widest column first, and only those that allow it', () => {
  const columns = [
    { cells: ['an-id-kept-whole'] },
    { cells: ['abcdefgh'], shorten: keepStart },
    { cells: ['a much longer text'], shorten: keepStart },
  ];
  expect(tableLines(on(38), columns, '')).toEqual(['an-id-kept-whole  abcdefgh  a much lo…']);
});

it('continues below with the names repeated when the columns do not fit', () => {
  const columns = [nameColumn(['a.c']), { title: 'first', cells: ['1'] }, { title: 'second', cells: ['2'] }];
  expect(tableLines(on(14), columns)).toEqual(['       first', '  a.c  1', '', '       second', '  a.c  2']);
});
