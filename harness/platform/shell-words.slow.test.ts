import { execa } from 'execa';
import { expect, it } from 'vitest';
import { folderWith } from '../testing/folders.ts';
import { lacks } from '../testing/tools.ts';
import { shellWord } from './shell-words.ts';

const WORDS = [
  '--',
  '--case',
  '--case=-1.5',
  'a,b',
  '@a',
  '样例　1',
  'my dir\\a.cpp',
  "it's $HOME & (more); `x`",
  'say "hi"',
  '“q”',
  '1e-6',
  '007',
  '1kb',
  'a\x1b[2J',
  '#1',
  '{a}',
];

it.skipIf(lacks('pwsh'))('PowerShell hands the very words to a script such as npm.ps1', async () => {
  const cwd = folderWith({
    'shim.ps1': '& node print.cjs $args',
    'print.cjs': 'console.log(JSON.stringify(process.argv.slice(2)));',
  });
  const line = WORDS.map((word) => shellWord(word, 'windows')).join(' ');
  const env = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };
  const { stdout } = await execa('pwsh', ['-NoProfile', '-Command', `./shim.ps1 ${line}`], { cwd, env });
  expect(JSON.parse(stdout)).toEqual(WORDS);
});
