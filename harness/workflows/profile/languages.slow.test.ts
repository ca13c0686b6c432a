import { describe, expect, it } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { HOT_PROGRAMS } from '../../testing/hot-programs.ts';
import { lacks } from '../../testing/tools.ts';
import { profile } from './profile.ts';

const lineOf = (source, text) => source.split('\n').findIndex((line) => line.includes(text)) + 1;

/** The programs here would end by themselves within a minute. */
function profileOf(files, input = '', timeLimitMs = 700) {
  const cwd = folderWith({ 't/big.in': `${input}\n`, 't/big.out': '0\n', ...files });
  return profile({ cwd, problem: './t', solution: Object.keys(files)[0], timeLimitMs });
}

describe('a run that is stopped at the limit', () => {
  for (const [language, { file, tools, source, roundsPerSecond }] of Object.entries(HOT_PROGRAMS)) {
    it.skipIf(lacks(...tools))(`has its hot line first in ${language}, with the library's time`, async () => {
      const report = await profileOf({ [file]: source }, 40 * roundsPerSecond);
      expect(report).toMatchObject({ language, case: 'big', verdict: 'TLE', runs: 1 });
      expect(report.lines[0]).toMatchObject({ file, line: lineOf(source, 'HOT') });
      expect(report.lines[0].share).toBeGreaterThan(0.5);
      expect(report.functions[0]).toMatchObject({ name: 'seen', file, line: lineOf(source, 'seen(') });
      expect(report.callTree[0].callees[0].name).toBe('seen');
      expect(report.lines.reduce((sum, { share }) => sum + share, report.runtimeShare)).toBeCloseTo(1);
    });
  }
});

describe('the hot line', () => {
  const programs = {
    'in a Python thread, among others in a loop': [
      ['python3'],
      {
        'a b.py': `import threading
def work():
    items = list(range(3000))
    for step in range(1000000):
        total = step + 1
        if -step - 1 in items:  # HOT
            total += 1
        total -= 1
threading.Thread(target=work).start()
`,
      },
    ],
    'in an imported Python module, in a return': [
      ['python3'],
      {
        'main.py': 'from shelf import has\nfor step in range(1000000):\n    has(-1)\n',
        'shelf.py': 'ITEMS = list(range(3000))\ndef has(x):\n    return x in ITEMS  # HOT\n',
      },
    ],
    'in an imported TypeScript module with a Chinese name': [
      [],
      {
        'main.ts':
          "import { mix } from './工具.ts';\nlet x = 1;\nfor (let i = 0; i < 3e4; i++) x = mix(x);\nconsole.log(x);\n",
        '工具.ts': `type Seed = number;
export function mix(x: Seed): Seed {
  for (let i = 0; i < 1e5; i++) x = (x * 31 + i) % 1000003; // HOT
  return x;
}
`,
      },
    ],
    'in a C++ header, under a deep recursion, with CRLF and a global named write': [
      ['g++', 'addr2line'],
      {
        'main.cpp': '#include "deep.h"\nint write;\nint main() { return dive(50000) == 1; }\n',
        'deep.h': `volatile unsigned long sink = 1;
unsigned long dive(int depth) {
  if (depth) return dive(depth - 1) ^ sink;
  for (long i = 1; i < 5000000000; i++) sink = sink * 31 % i; // HOT
  return sink;
}
`.replaceAll('\n', '\r\n'),
      },
    ],
    "in Java, when the time goes to the JVM's own copying": [
      ['javac', 'cc'],
      {
        'Main.java': `import java.util.*;
public class Main {
  public static void main(String[] args) {
    ArrayList<Integer> queue = new ArrayList<>(Collections.nCopies(300000, 1));
    for (int step = 0; step < 1000000; step++) {
      Integer first = queue.remove(0); // HOT
      queue.add(first);
    }
  }
}
`,
      },
    ],
  };
  for (const [where, [tools, files]] of Object.entries(programs)) {
    it.skipIf(lacks(...tools))(`is found ${where}`, async () => {
      const [file, source] = Object.entries(files).find(([, text]) => text.includes('HOT'));
      const { lines } = await profileOf(files);
      expect(lines[0]).toMatchObject({ file, line: lineOf(source, 'HOT') });
      expect(lines[0].share).toBeGreaterThan(0.5);
    });
  }
});

describe.skipIf(lacks('gcc', 'addr2line'))('a profile', () => {
  const { source, roundsPerSecond } = HOT_PROGRAMS.C;
  const input = `${20 * roundsPerSecond}\n`;
  const interactor = `#include <stdio.h>\nint main(void) { printf("${input.trim()} x\\n"); fflush(stdout); return getchar() != '0'; }`;
  const reopen = '  freopen("p.in", "r", stdin); freopen("p.out", "w", stdout); scanf(';

  it.each([
    ['of an interactive problem', { 'problems/p/interactor.c': interactor }, {}],
    [
      'of a problem with named files',
      {
        'problems/p/problem.yaml': 'inputFile: p.in\noutputFile: p.out',
        'hot.c': source.replace('  scanf(', reopen),
      },
      {},
    ],
    [
      'of a solution that is linked statically',
      { 'judge.yaml': 'languages: { c: { flags: [-static] } }' },
      {},
    ],
    ['by the portable runner', {}, { runner: 'portable' }],
  ])('can be made %s', async (_, files, options) => {
    const cwd = folderWith({
      'problems/p/cases.yaml': JSON.stringify([{ input, output: '0' }]),
      'hot.c': source,
      ...files,
    });
    const report = await profile({ cwd, problem: 'p', solution: 'hot.c', timeLimitMs: 300, ...options });
    expect(report).toMatchObject({ verdict: 'TLE', sandboxed: !options.runner });
    expect(report.lines[0].line).toBe(lineOf(source, 'HOT'));
  });
});
