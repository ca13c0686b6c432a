import { execa } from 'execa';
import { expect, it } from 'vitest';
import { lacks } from '../../testing/tools.ts';
import { commandLineFor } from './command-line.ts';

const WORDS = [
  '测试\u30002',
  'no\u00a0break',
  "it's $HOME!",
  'tab\there',
  "\x1b[2J'\\n",
  'zero\u200bwidth',
  'a\u061cb',
  '*',
];

it.skipIf(lacks('bash'))(
  'a printed command gives the shell the very words, and holds no control character',
  async () => {
    const line = commandLineFor(false, [])(...WORDS);
    expect(line).not.toMatch(/[\p{Cc}\p{Cf}]/u);
    const { stdout } = await execa('bash', ['-c', `judge() { printf '%s\\0' "$@"; }; ${line}`]);
    expect(stdout.split('\0').slice(0, -1)).toEqual(WORDS);
  },
);
