import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../testing/folders.ts';
import { lacks } from '../testing/tools.ts';
import { SANDBOXES } from './fixtures/back-end.ts';
import { openRunner } from './open.ts';

const LIMITS = { cpuMs: 10_000, wallMs: 10_000, memoryKiB: 262_144, outputBytes: 1000 };
const shell = (script, rest) => ({
  command: { argv: ['/bin/sh', '-c', script], readable: [] },
  limits: LIMITS,
  ...rest,
});

describe
  .skipIf(process.platform !== 'linux' || lacks('gcc'))
  .each([
    ...SANDBOXES.map((sandbox) => ({ runner: 'native', sandbox })),
    { runner: 'portable', sandbox: 'off' },
  ])('the $runner runner, with sandbox $sandbox', (options) => {
  async function open() {
    const { runner } = await openRunner({ ...options, hidden: [] });
    onTestFinished(() => runner.close());
    return runner;
  }

  it('names the files that a program left, and those that it never read', async () => {
    const runner = await open();
    const files = { 'read.in': Buffer.from('1'), 'unread.in': Buffer.from('2'), 'empty.in': Buffer.alloc(0) };
    const script = 'cat read.in > sum.out; : > "答 案"; : > wanted; mkdir folder';
    const run = await runner.run(shell(script, { files, collect: ['wanted'] }));
    expect(run).toMatchObject({ leftFiles: ['sum.out', '答 案'], unreadFiles: ['unread.in'] });
    expect(await runner.run(shell('true'))).toMatchObject({ leftFiles: [], unreadFiles: [] });
  });

  it('keeps the ends of a long stderr, or all of it when asked', async () => {
    const runner = await open();
    const whole = Array.from({ length: 50_000 }, (_, line) => `${line + 1}\n`).join('');
    const { stderr } = await runner.run(shell('seq 50000 >&2'));
    expect(stderr).toMatch(/^1\n2\n.*\n…\n.*\n50000\n$/s);
    expect(stderr.length).toBeLessThan(50_000);
    expect((await runner.run(shell('seq 50000 >&2', { keepsWhole: true }))).stderr).toBe(whole);
  });

  it('keeps the end of a dialogue, or all of it when asked', async () => {
    const runner = await open();
    const dialogueOf = async (keepsWhole) => {
      const solution = shell(String.raw`while read n; do printf '%0500d\377\n' $n; done`, { keepsWhole });
      const interactor = shell('for n in $(seq 100); do echo $n; read reply; done');
      return (await runner.interact({ solution, interactor, acceptingExitCodes: [0], record: 'all' }))
        .dialogue;
    };
    const whole = Array.from({ length: 100 }, (_, index) => [
      { from: 'interactor', text: `${index + 1}\n` },
      { from: 'solution', text: `${`${index + 1}`.padStart(500, '0')}\ufffd\n` },
    ]).flat();
    expect(await dialogueOf(true)).toEqual(whole);
    const end = await dialogueOf(false);
    expect(end).toHaveLength(16);
    expect(end.at(-1).text).toBe(`…${whole.at(-1).text.slice(-400)}`);
  });

  it("attaches a program to the judge's own streams, in their order and past the output limit", async () => {
    const request = shell('read word; echo $word; echo warning >&2; seq 1000', {
      attached: ['stdin', 'stdout', 'stderr'],
    });
    const source = `import { openRunner } from ${JSON.stringify(join(import.meta.dirname, 'open.ts'))};
      const { runner } = await openRunner(${JSON.stringify({ ...options, hidden: [] })});
      const { exitCode, stdout } = await runner.run(${JSON.stringify(request)});
      console.log('after', exitCode, stdout.length ?? stdout.size);
      await runner.close();`;
    const judge = join(folderWith({ 'judge.mjs': source }), 'judge.mjs');
    const running = execa('sh', ['-c', '"$0" --import tsx "$1" 2>&1', process.execPath, judge]);
    // Its stdin stays open, as a terminal's does.
    running.stdin.write('typed\n');
    expect((await running).stdout).toMatch(/^typed\nwarning\n1\n.*\n1000\nafter 0 0$/s);
  });
});
