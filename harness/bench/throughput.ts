import { harnessMiB } from './harness-memory.ts';
import { type Figure, folderIn, judge, run, wallMediansOf } from './measuring.ts';

const SUM = '#include <stdio.h>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }\n';
const LOOP = `for f in problems/p/data/*.in; do ./a <"$f" >out; cmp -s out "\${f%.in}.out" || exit 1; done`;
/** It writes as a contestant's program does. The flood does next to nothing, so all the time is the judge's. */
const PRINTER = `#include <stdio.h>
int main() {
  int isWrong = getchar() == 'w';
  for (int i = 0; i < 3000000; i++) printf("%d %d\\n", isWrong && i == 2999998 ? 1034 : 1234, 6789);
}`;
const FLOOD = `#include <stdio.h>
#include <string.h>
int main() {
  static char block[1000000];
  int isWrong = getchar() == 'w';
  for (int i = 0; i < 1000000; i += 10) memcpy(block + i, "1234 6789\\n", 10);
  for (int i = 0; i < 30; i++) {
    if (isWrong && i == 29) block[999981] = '0';
    fwrite(block, 1, sizeof block, stdout);
  }
}`;

export function manyCases(scratch: string): Figure[] {
  const [one, some, many] = [1, 500, 5000].map((count) => sums(scratch, count));
  const submissions = Array.from({ length: 200 }, (_, index) => [`class/s${index}.c`, `// ${index}\n${SUM}`]);
  const lesson = sums(scratch, 20, Object.fromEntries(submissions));
  const args = ['p', 'a.c'];
  const [oneMs, execMs, nodeMs] = wallMediansOf(
    31,
    () => judge(one, args),
    () => judge(one, ['exec', ...args], { input: '1 2\n' }),
    () => run(one, [process.execPath, '-e', '0']),
  );
  const [someMs, loopMs, manyMs, lessonMs] = wallMediansOf(
    7,
    () => judge(some, args),
    () => run(some, ['bash', '-c', LOOP]),
    () => judge(many, args),
    () => judge(lesson, ['p', './class']),
  );
  const [someMiB, manyMiB] = [some, many].map((folder) => harnessMiB(folder, args));
  const perRun = { measured: lessonMs / 4000, baseline: someMs / 500 };
  return [
    { work: 'One case / node -e 0', measured: oneMs, baseline: nodeMs, unit: 'ms', atMost: 2 },
    {
      work: 'exec of a built program / node -e 0',
      measured: execMs,
      baseline: nodeMs,
      unit: 'ms',
      atMost: 2,
    },
    { work: '500 cases / shell loop', measured: someMs, baseline: loopMs, unit: 'ms', atMost: 0.45 },
    { work: '5,000 cases / 500 cases, time', measured: manyMs, baseline: someMs, unit: 'ms', atMost: 10 },
    { work: '5,000 cases / 500 cases, memory', measured: manyMiB, baseline: someMiB, unit: 'MiB', atMost: 2 },
    { work: '200 solutions on 20 cases / 500 cases, per run', ...perRun, unit: 'ms', atMost: 1 },
  ];
}

export function largeOutput(scratch: string): Figure[] {
  const kinds = Object.entries({ printf: PRINTER, fwrite: FLOOD }).flatMap(([call, source]) =>
    ['right', 'wrong'].map((input) => ({ call, source, input })),
  );
  const peaksMiB: number[] = [];
  const times = kinds.map(({ call, source, input }): Figure => {
    const status = input === 'right' ? 0 : 1;
    const answer = Buffer.alloc(30e6, '1234 6789\n');
    const cwd = built(scratch, {
      'a.c': source,
      'problems/p/data/1.in': input,
      'problems/p/data/1.out': answer,
    });
    const [measured, baseline] = wallMediansOf(
      11,
      () => judge(cwd, ['p', 'a.c'], { status }),
      () => run(cwd, ['bash', '-c', LOOP], { status }),
    );
    peaksMiB.push(harnessMiB(cwd, ['p', 'a.c'], status));
    return { work: `30 MB by ${call}, ${input} / shell loop`, measured, baseline, unit: 'ms', atMost: 3 };
  });
  const memory = { measured: Math.max(...peaksMiB), baseline: 200, unit: 'MiB', atMost: 1 };
  return [...times, { work: '30 MB of output, harness memory / 200 MiB', ...memory }];
}

function sums(scratch: string, count: number, others: Record<string, string> = {}): string {
  const pairs = Array.from({ length: count }, (_, index) => [
    [`problems/p/data/${index}.in`, `${index} 1\n`],
    [`problems/p/data/${index}.out`, `${index + 1}\n`],
  ]);
  return built(scratch, { 'a.c': SUM, ...Object.fromEntries(pairs.flat()), ...others });
}

function built(scratch: string, files: Record<string, string | Buffer>): string {
  const folder = folderIn(scratch, files);
  run(folder, ['gcc', '-O2', '-w', 'a.c', '-o', 'a']);
  return folder;
}
