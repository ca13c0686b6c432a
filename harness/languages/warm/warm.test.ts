import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sumWorkspace } from '../../testing/sum-problem.ts';
import { lacks } from '../../testing/tools.ts';
import { openProject, withPool } from '../../workflows/session.ts';

/** Each doubles a number and adds how often it has run, which a fresh start makes 1. It fails on 0. */
const PROGRAMS = [
  [
    'a.cpp',
    'g++',
    '#include <iostream>\nint runs; struct S { S() { runs++; } } s;\nint main() { int n; std::cin >> n; if (!n) return 3; std::cout << 2 * n + runs << "\\n"; }',
  ],
  [
    'plain.py',
    'python3',
    'import sys, math\nmath.runs = getattr(math, "runs", 0) + 1\nn = int(input())\nprint(2 * n * n // n + math.runs)\nsys.exit()',
  ],
  [
    'thread.py',
    'python3',
    'import threading\nn = int(open(0).read())\nassert n\nthreading.Thread(target=lambda: print(2 * n + 1)).start()',
  ],
  [
    'file.ts',
    'node',
    'import fs from "fs"; globalThis.runs = (globalThis.runs ?? 0) + 1; const n = +fs.readFileSync("/dev/stdin", "utf8"); if (!n) throw Error(); console.log(2 * n + runs);',
  ],
  [
    'lines.js',
    'node',
    'require("readline").createInterface({ input: process.stdin }).on("line", (n) => { if (require.main === module) process.stdout.write(2 * n + 1 + "\\n"); process.exit(n === "0" ? 1 : 0); });',
  ],
  [
    'await.mjs',
    'node',
    'let text = ""; for await (const part of process.stdin) text += part; process.exitCode = +text ? 0 : 1; console.log(2 * text + 1);',
  ],
];

describe.skipIf(process.platform !== 'linux')('a warm run', () => {
  it.for(PROGRAMS)(
    'of %s starts afresh on each input, and ends at the first failure',
    async ([name, tool, code], { skip }) => {
      if (tool !== 'node' && lacks(tool)) skip();
      const cwd = sumWorkspace({}, { [name]: code });
      const program = {
        source: { path: join(cwd, name), importRoots: [], closedFolders: [] },
        role: 'solution',
      } as const;
      const limits = { cpuMs: 10_000, memoryKiB: 256 * 1024, outputBytes: 1 << 20 };
      const inputs = ['1000\n', '7\n', '21\n', '0\n', '5\n'].map((text) => Buffer.from(text));
      const outputs = await withPool({ languages: openProject({ cwd }).languages, hidden: [] }, {}, (pool) =>
        pool.once((job) => job.runWarm({ program, limits, inputs })),
      );
      expect(outputs.map(String)).toEqual(['2001\n', '15\n', '43\n']);
    },
  );
});
