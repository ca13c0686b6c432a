import { describe, expect, it } from 'vitest';
import { lacks } from '../../testing/tools.ts';
import { workbench } from '../fixtures/bench.ts';
import { outline } from './classes.ts';

const { build, run } = workbench();

const FILES = {
  '-我的 解.JAVA': Buffer.concat([
    Buffer.from(`\uFEFFpackage contest.a;\r
import java.util.*;\r
public class Solver {\r
  static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
  public static void main(String[] args) {
    Object[] kept = new Object[2000];
    switch (new Scanner(System.in).next()) {
      case "deep": System.out.print(depth(Helper.MILLION) + "层"); break;
      case "runaway": depth(100000000); break;
      case "index": kept[2000] = 1; break;
      case "huge": new Thread(() -> kept[0] = new long[2000000000]).start(); break;
      case "growth": for (int i = 0; i < 2000; i++) kept[i] = new int[50000]; break;
      case "garbage": for (int i = 0; i < 50000; i++) kept[i % 2000] = new int[2500];
    }
  }
} // `),
    Buffer.from([0xd6, 0xd0]),
  ]),
  'Helper.java': 'package contest.a; class Helper { static int MILLION = 1000000; }',
  'Scanner.java': 'class Main { public static void main(String[] args) { another solution } }',
};

describe.skipIf(lacks('javac'))('Java', () => {
  it('runs any class from any file name, with its helpers, a million calls deep', async () => {
    expect((await run(await build(FILES), 'deep')).output).toBe('1000000层');
  });

  it.each([
    ['index', 'other', /^ArrayIndexOutOfBoundsException.* at -我的 解.JAVA:10$/],
    ['runaway', 'stack-overflow', /^stack overflow at -我的 解.JAVA:4$/],
    ['huge', 'out-of-memory', /^OutOfMemoryError/],
  ])('explains %s', async (mode, cause, message) => {
    expect((await run(await build(FILES), mode, 128)).diagnosis).toEqual({
      cause,
      message: expect.stringMatching(message),
    });
  });

  it('tells growth from garbage at 128 MiB', async () => {
    expect((await run(await build(FILES), 'growth', 128)).isOutOfMemory).toBe(true);
    expect(await run(await build(FILES), 'garbage', 128)).toMatchObject({ exitCode: 0, stoppedFor: null });
  });

  it("shows an error under the user's own file name", async () => {
    const built = await build({ 'mine.java': 'public class Main {\n  int a = ;\n}' });
    expect(built).toMatchObject({ kind: 'failed', message: expect.stringMatching(/^mine\.java:2: error/) });
  });
});

it.each([
  ['class A {} class Main { static public void main(String... a) {} }', undefined, ['Main']],
  [
    "/* public class X { */ public final class A { char c = '{'; static class B { public static void main(final String a[]) {} } }",
    'A',
    ['A$B'],
  ],
  [
    'class A { Object o = A.class; void main(int n) {} public class B {} } enum C { ; public static void main(String[] a) {} }',
    undefined,
    ['C'],
  ],
])('finds the public class and the main classes of %s', (text, publicClass, mainClasses) => {
  expect(outline(text)).toMatchObject({ publicClass, mainClasses });
});
