import { describe, expect, it } from 'vitest';
import { lacks } from '../testing/tools.ts';
import { BUILT_IN_LANGUAGES } from './built-ins.ts';
import { workbench } from './fixtures/bench.ts';

const { build, run } = workbench();

// Each program does what its input names. All of it is bounded: growth stops at 400 MiB.
const GO = `package main
import "fmt"
func depth(n int) int { if n == 0 { return 0 }; return depth(n-1) + 1 }
func block() []byte { b := make([]byte, 1<<20); for i := 0; i < len(b); i += 512 { b[i] = 1 }; return b }
func main() {
	var mode string
	fmt.Scan(&mode)
	kept := make([][]byte, 400)
	switch mode {
	case "deep": fmt.Println(depth(1000000))
	case "growth": for i := range kept { kept[i] = block() }
	case "garbage": for i := 0; i < 600; i++ { kept[i%70] = block() }
	case "huge": kept[0] = make([]byte, 1<<46)
	case "crash": fmt.Println(kept[len(mode)*100])
	}
	if len(kept[399]) == 1 { fmt.Println() }
}`;
const KOTLIN = `fun depth(n: Int): Int = if (n == 0) 0 else depth(n - 1) + 1
fun main() {
  val kept = arrayOfNulls<ByteArray>(400)
  when (readLine()) {
    "deep" -> println(depth(1000000))
    "growth" -> for (i in kept.indices) kept[i] = ByteArray(1 shl 20) { 1 }
    "garbage" -> for (i in 0 until 600) kept[i % 40] = ByteArray(1 shl 20)
    "huge" -> println(LongArray(2000000000).size)
    "crash" -> println(kept[500])
  }
}`;
const CSHARP = `using System;
class P {
  static int Depth(int n) { return n == 0 ? 0 : Depth(n - 1) + 1; }
  static byte[] Block() { var b = new byte[1 << 20]; for (int i = 0; i < b.Length; i += 512) b[i] = 1; return b; }
  static byte[][] kept = new byte[400][];
  static void Main() {
    var mode = Console.ReadLine();
    if (mode == "deep") Console.WriteLine(Depth(1000000));
    if (mode == "growth") for (int i = 0; i < 400; i++) kept[i] = Block();
    if (mode == "garbage") for (int i = 0; i < 600; i++) kept[i % 40] = Block();
    if (mode == "huge") Console.WriteLine(new long[1 << 30, 1 << 14].Length);
    if (mode == "crash") Console.WriteLine(kept[mode.Length * 100]);
  }
}`;
const PASCAL = `var mode: string; kept: array[0..399] of array of byte; i: longint; p: pointer;
function depth(n: longint): longint; begin if n = 0 then depth := 0 else depth := depth(n - 1) + 1 end;
begin
  readln(mode);
  if mode = 'deep' then writeln(depth(1000000));
  if mode = 'growth' then for i := 0 to 399 do setlength(kept[i], 1 shl 20);
  if mode = 'garbage' then for i := 0 to 599 do begin kept[i mod 40] := nil; setlength(kept[i mod 40], 1 shl 20) end;
  if mode = 'huge' then getmem(p, int64(1) shl 46);
  if mode = 'crash' then writeln(1 div (length(mode) - 5));
end.`;
const PYPY = `#!/usr/bin/env pypy3
import sys
assert sys.implementation.name == 'pypy'
def depth(n): return depth(n - 1) + 1 if n else 0
mode, kept = input(), [None] * 400
if mode == 'deep': print(depth(100000) * 10)
for i in range({'growth': 400, 'garbage': 600}.get(mode, 0)):
    kept[i % (400 if mode == 'growth' else 25)] = [i] * 2 ** 17
if mode == 'huge': print(len([1] * 10 ** 13))
if mode == 'crash': print(kept[500])`;

describe.each([
  ['go', 'go', '我的 a.go', GO, /index out of range.* at 我的 a.go:14$/],
  ['kotlin', 'kotlinc', '1 a.kt', KOTLIN, /^ArrayIndexOutOfBounds.* at 1 a.kt:9$/],
  ['csharp', 'mcs', 'my a.cs', CSHARP, /^IndexOutOfRange.* at my a.cs:12$/],
  ['csharp', 'dotnet', 'my a.cs', CSHARP, /^IndexOutOfRange.* at my a.cs:12$/],
  ['pascal', 'fpc', 'my a.pas', PASCAL, /^division by zero at my a.pas:9$/],
  ['pypy', 'pypy3', 'my a.py', PYPY, /^IndexError.* at my a.py:10$/],
])('%s by %s', (id, tool, name, text, crash) => {
  const test = it.skipIf(lacks(tool));
  const options = { settings: { [id]: { tool } } };
  const runIn = async (mode, memoryMiB = 128) =>
    run(await build({ [name]: text }, options), `${mode}\n`, memoryMiB);
  const { template, extensions } = BUILT_IN_LANGUAGES.find((language) => language.id === id);

  test('has a template that prints the first number, with no warning', async () => {
    const built = await build({ [`a${extensions[0]}`]: template(extensions[0]) }, options);
    expect(await run(built, '5000000000 2\n')).toMatchObject({ output: '5000000000\n', exitCode: 0 });
    expect(built.program).toMatchObject({ languageId: id, warnings: [] });
  }, 120_000);

  test('allows a deep recursion', async () => {
    expect(await runIn('deep', 256)).toMatchObject({ output: '1000000\n' });
  });

  test('tells growth and a huge allocation from garbage', async () => {
    expect(await runIn('growth')).toMatchObject({ isOutOfMemory: true });
    expect(await runIn('huge')).toMatchObject({ isOutOfMemory: true });
    const garbage = await runIn('garbage');
    expect(garbage).toMatchObject({ exitCode: 0, stoppedFor: null });
    expect(garbage.memoryKiB).toBeLessThan(128 * 1024);
  });

  test('names the line of a crash, and the file of a syntax error', async () => {
    const built = await build({ [name]: text }, { ...options, debug: tool === 'dotnet' });
    expect((await run(built, 'crash\n')).diagnosis).toEqual({
      cause: 'other',
      message: expect.stringMatching(crash),
    });
    const broken = await build({ [name]: text.replace('mode', '(').replace('when', '(') }, options);
    expect(broken).toMatchObject({ kind: 'failed', message: expect.stringContaining(name) });
  });
});
