import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { execa } from 'execa';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { JUDGE } from '../../testing/launcher.ts';
import { workbench } from '../fixtures/bench.ts';

const { build, run } = workbench();

describe('solutions written for real judges', () => {
  it.each([
    ['require and /dev/stdin', 'a.js', "console.log(require('fs').readFileSync('/dev/stdin', 'utf8') * 2)"],
    [
      'import beside require',
      'a.ts',
      "import fs from 'node:fs'; const os = require('os'); process.stdout.write(+fs.readFileSync(0, 'utf8') * 2 + os.EOL)",
    ],
    [
      'top-level await',
      'a.ts',
      "for await (const line of require('readline').createInterface({ input: process.stdin })) console.log(line * 2)",
    ],
    [
      'a require of its own',
      'a.mjs',
      "import { createRequire } from 'module'; const require = createRequire(import.meta.url); console.log(require('fs').readFileSync(0) * 2)",
    ],
    ['sloppy mode', 'a.js', 'n = 052; with (console) log(n); return;'],
    [
      'a check for being the main module',
      'a.ts',
      'export const n: number = 42; if (require.main === module) console.log(n)',
    ],
    [
      'a BOM, CRLF and a #! line',
      '-我的 解.TS',
      '\uFEFF#!/usr/bin/env node\r\nenum A { B = 42 }\r\nconsole.log(A.B)\r\n',
    ],
  ])('runs one with %s', async (_, name, text) => {
    expect(await run(await build({ [name]: text }), '21\n')).toMatchObject({ output: '42\n', exitCode: 0 });
  });

  it.each([
    [
      'declares the names of a script',
      'a.ts',
      "const __dirname = 4, module = 2; console.log('' + __dirname + module)",
    ],
    ['is strict and has no `this`', 'a.js', "import 'os'; try { n = 0 } catch { console.log(this ?? 42) }"],
    ['has no require', 'a.mjs', "console.log(typeof require === 'undefined' ? 42 : require('os'))"],
  ])('runs a module that %s', async (_, name, text) => {
    expect((await run(await build({ [name]: text }))).output).toBe('42\n');
  });

  it('tells an imported module that it is not the main one', async () => {
    const guard =
      "import { fileURLToPath } from 'url'; if (process.argv[1] === fileURLToPath(import.meta.url) || import.meta.main)";
    const built = await build({
      'a.mjs': `import './b.mjs'; ${guard} console.log('a')`,
      'b.mjs': `${guard} console.log('b')`,
    });
    expect((await run(built)).output).toBe('a\n');
  });

  it('says when a module has borrowed require', async () => {
    const built = await build({ 'a.mjs': "require('os')" });
    expect(built.program.notes).toEqual(['a.mjs is an ES module, in which Node itself has no "require".']);
  });

  it('loses no output to process.exit', async () => {
    const built = await build({ 'a.js': "console.log('x'.repeat(3e6)); process.exit(0)" });
    expect((await run(built)).output).toHaveLength(3e6 + 1);
  });
});

describe('failures', () => {
  it('makes a syntax error CE, under the name of the file', async () => {
    expect(await build({ 'mine.js': '\nlet = = 1' })).toMatchObject({
      kind: 'failed',
      message: expect.stringContaining('mine.js:2'),
    });
  });

  it('names the line of the TypeScript source, in an imported file too', async () => {
    const result = await run(
      await build({
        'solutions/p/a.ts': "import { f } from '../common/堆 heap.js';\nf();",
        'solutions/common/堆 heap.ts':
          "interface A {\n  b: 1;\n}\nexport function f() {\n  throw new RangeError('empty');\n}",
      }),
    );
    expect(result.diagnosis).toEqual({ cause: 'other', message: 'RangeError: empty at common/堆 heap.ts:5' });
    expect(result.stderr).toContain('p/a.ts:2:1');
    expect(result.stderr).not.toContain('program.cjs');
  });

  it('names the line after a top-level await', async () => {
    const result = await run(await build({ 'a.ts': "type A = 1;\nawait 0;\nthrow new Error('late');" }));
    expect(result.diagnosis?.message).toBe('Error: late at a.ts:3');
  });
});

describe('memory', () => {
  const program = () =>
    build({
      'a.ts': `const depth = (n: number): number => (n === 0 ? 0 : 1 + depth(n - 1));
        const kept: unknown[] = [];
        ({
          deep: () => console.log(depth(1e6)),
          runaway: () => depth(1e8),
          growth() { for (let i = 0; i < 400; i++) kept.push(new Array(1e5).fill(i)); },
          huge: () => new Float64Array(2 ** 44),
          buffer: () => Buffer.alloc(2 ** 46),
          garbage() { for (let i = 0; i < 6000; i++) kept[i % 300] = new Array(1e4).fill(i); },
        })[require('fs').readFileSync(0, 'utf8')]();`,
    });

  it('allows a recursion a million deep', async () => {
    expect((await run(await program(), 'deep')).output).toBe('1000000\n');
  });

  it('calls a runaway recursion a stack overflow', async () => {
    const { diagnosis } = await run(await program(), 'runaway', 128);
    expect(diagnosis).toEqual({ cause: 'stack-overflow', message: 'stack overflow at a.ts:1' });
  });

  it('stays within a stack that the system caps, as macOS does', async () => {
    const cwd = folderWith({
      't/1.in': '',
      't/1.out': '1',
      'a.js': 'const f = (n) => n && f(n - 1) + 1;\nf(1e8)',
    });
    const capped = [
      '-c',
      'ulimit -s 16384 && exec "$@"',
      'sh',
      process.execPath,
      JUDGE,
      './t',
      'a.js',
      '--json',
    ];
    const { stdout } = await execa('sh', capped, { cwd, reject: false });
    expect(JSON.parse(stdout).solutions[0].cases[0].message).toBe('stack overflow at a.js:1');
  });

  it.each(['growth', 'huge', 'buffer'])('runs out with %s', async (mode) => {
    expect((await run(await program(), mode, 128)).isOutOfMemory).toBe(true);
  });

  it('collects garbage within 128 MiB', async () => {
    expect(await run(await program(), 'garbage', 128)).toMatchObject({ exitCode: 0, stoppedFor: null });
  });
});

it('builds a kit module, in any folder, that can be loaded', async () => {
  const text = "import { Random } from 'practice-judge/kit'; export default Random.name;";
  const built = await build({ 'checker.ts': text }, { role: 'kit-module' });
  if (built.kind !== 'built') throw new Error(built.message);
  expect(createRequire(import.meta.url)(built.program.entry).default).toMatch(/Random$/);
  expect(built.program.inputs.map((path) => readFileSync(path, 'utf8'))).toEqual([text]);
});
