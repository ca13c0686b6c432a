import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { quote } from 'shlex';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { JUDGE } from '../../testing/launcher.ts';
import { lacks } from '../../testing/tools.ts';
import { SUM } from '../../testing/two-numbers.ts';
import { COMMANDS } from '../commands.ts';
import { SCRIPTS } from './scripts.ts';
import { suggest } from './suggest.ts';

const FILES = {
  ...SUM,
  'solutions/sum/fast.ts': '',
  'solutions/sum/my $(try).c': '',
  'elsewhere/problems/zeta/1.in': '',
  'problems/broken/cases.yaml': '[',
  'local.c': '',
};

it.each([
  ['su', ['sum'], false],
  ['wa', ['watch'], false],
  ['show POJ22', ['poj2248', 'poj2286'], false],
  ['./', [], true],
  ['sum ', ['fast', 'my $(try).c', 'reference', 'all'], true],
  ['sum fast -j 2 r', ['reference'], true],
  ['watch sum f', ['fast'], true],
  ['watch sum fast ', [], false],
  ['sum -c ', ['twos', 'small', 'large'], false],
  ['sum --sandbox ', ['auto', 'require', 'off'], false],
  ['show sum --hi', ['--hint', '--hints'], false],
  ['--root ', [], true],
  ['--root elsewhere show z', ['zeta'], false],
  ['completion ', ['bash', 'zsh', 'fish'], false],
  ['nowhere ', [], true],
  ['broken --case ', [], true],
])('completes "judge %s"', async (line, words, paths) => {
  expect(await suggest(line.split(' '), folderWith(FILES), COMMANDS)).toEqual({ words, paths });
});

describe('in a real shell', () => {
  /**
   * Bash and zsh complete only at a terminal, which zsh's zpty provides. Nothing waits for the shell to end, so it must
   * not save its history into a folder that is being removed.
   */
  const typeInto = (shell: string, setUp: string) => [
    'zsh',
    '-fc',
    `zmodload zsh/zpty; zpty shell ${shell}; zpty -w shell ${quote(`unset HISTFILE; ${setUp}; echo READY$?`)}; zpty -r shell _ '*READY0*'
     zpty -w shell $'judge sum my\\t lo\\t --case=la\\t\\001printf "<%s>" \\005; echo DONE$?'; zpty -r shell seen '*DONE0*'; zpty -d; echo $seen`,
  ];

  async function output([shell, ...args]: string[]) {
    const launcher = `#!/bin/sh\nexec ${quote(process.execPath)} ${quote(JUDGE)} "$@"\n`;
    const cwd = folderWith({ ...FILES, 'bin/judge': launcher, ...SCRIPTS });
    chmodSync(join(cwd, 'bin/judge'), 0o755);
    const env = {
      PATH: `${cwd}/bin:${process.env.PATH}`,
      HOME: cwd,
      TERM: 'dumb',
      NODE_EXTRA_CA_CERTS: undefined,
    };
    return (await execa(shell, args, { cwd, env, timeout: 50_000 })).stdout;
  }

  const COMPLETED = '<judge><sum><my $(try).c><local.c><--case=large>';

  it.skipIf(lacks('bash', 'zsh'))('bash completes a variant, a file and a case', async () => {
    expect(await output(typeInto('bash --norc', 'eval "$(judge completion bash)"'))).toContain(COMPLETED);
  });

  it.skipIf(lacks('zsh'))('zsh does too', async () => {
    expect(
      await output(typeInto('zsh -f', 'bindkey -e; autoload compinit; compinit -uD; source ./zsh')),
    ).toContain(COMPLETED);
  });

  it.skipIf(lacks('fish'))('fish does too', async () => {
    const asks = ['my', 'lo', '--case=la'].map((word) => `complete -C 'judge sum ${word}'`);
    const lines = (await output(['fish', '-Nc', `source ./fish; ${asks.join('; ')}`])).split('\n');
    expect(lines.map((line) => line.split('\t')[0])).toEqual(['my $(try).c', 'local.c', '--case=large']);
  });
});
