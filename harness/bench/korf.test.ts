import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../testing/folders.ts';
import { korf } from './korf.ts';

const THREE_MOVES = '1 5 2 3 4 6 0 7 8 9 10 11 12 13 14 15';
const fileWith = (text) => join(folderWith({ 'boards.txt': text }), 'boards.txt');

test('both solutions are measured on the instances of a file', async () => {
  const figures = await korf(fileWith(`# Two boards\r\n1 ${THREE_MOVES} 3\r\n\r\n2 ${THREE_MOVES} 3`));
  expect(figures.map(({ work }) => work)).toEqual([
    expect.stringContaining('2 instances'),
    expect.stringContaining('the 2 that'),
  ]);
});

test("a length other than the file's gives no figures", async () => {
  await expect(korf(fileWith(`1 ${THREE_MOVES} 5\n`))).rejects.toThrow('got WA');
});

test('a line that is no instance is named', async () => {
  await expect(korf(fileWith(`\n${THREE_MOVES}\n`))).rejects.toThrow('boards.txt:2:');
});
