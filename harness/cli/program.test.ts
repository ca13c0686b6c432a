import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packageRoot } from '../platform/locations.ts';
import { folderWith } from '../testing/folders.ts';
import { judgeIn } from '../testing/launcher.ts';
import { COMMANDS } from './commands.ts';

const NAMES = Object.keys(COMMANDS);

async function printedBy(...args) {
  const { exitCode, stdout, stderr } = await judgeIn(folderWith(), args);
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' });
  return stdout;
}

it.each(['--version', '-V', '-v'])("judge %s prints the package's version", async (flag) => {
  const { version } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
  expect(await printedBy(flag)).toBe(version);
});

it.each(['--help', '-h', 'help'])('judge %s lists every command', async (word) => {
  const help = await printedBy(word);
  for (const name of NAMES) expect(help).toContain(`\n  ${name} `);
});

it('the help groups the commands by who wants them', async () => {
  expect(await printedBy('--help')).toMatch(
    /\nPractise:\n {2}run [\s\S]*\nInvestigate:\n {2}stress [\s\S]*\nSet problems:/,
  );
});

it.each(NAMES)('judge %s --help gives its usage and examples', async (name) => {
  expect(await printedBy(name, '--help')).toMatch(
    new RegExp(`^Usage: judge ${name}\\b[\\s\\S]*\\nExamples:\\n  # .+\\n.*judge`),
  );
});

it("a command's help is the same however it is asked for", async () => {
  const help = await printedBy('run', '--help');
  expect(await printedBy('help', 'run')).toBe(help);
  expect(await printedBy('p1379', '--help')).toBe(help);
});
