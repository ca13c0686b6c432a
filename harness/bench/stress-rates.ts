import { join } from 'node:path';
import { packageRoot } from '../platform/locations.ts';
import { type Figure, folderIn, judge, run, wallMediansOf } from './measuring.ts';

interface Pair {
  readonly language: string;
  readonly extension: string;
  readonly source: string;
  /** What the shell loop does once, and what it then runs, for the source `$1`. */
  readonly build: string;
  readonly command: string;
  readonly atLeast: number;
}

const ESBUILD = join(packageRoot, 'node_modules/.bin/esbuild');
const PAIRS: readonly Pair[] = [
  {
    language: 'C++',
    extension: 'cpp',
    source:
      '#include <iostream>\nint main() { long long n, a, sum = 0; for (std::cin >> n; n--; sum += a) std::cin >> a; std::cout << sum << "\\n"; }',
    build: 'g++ -O2 $1.cpp -o $1',
    command: './$1',
    atLeast: 15,
  },
  {
    language: 'Python',
    extension: 'py',
    source: 'input()\nprint(sum(map(int, input().split())))',
    build: ':',
    command: '"$PYTHON" $1.py',
    atLeast: 8,
  },
  {
    language: 'TypeScript',
    extension: 'ts',
    source: `import { readFileSync } from 'node:fs';
      const values: number[] = readFileSync(0, 'utf8').trim().split(/\\s+/).slice(1).map(Number);
      console.log(values.reduce((a, b) => a + b));`,
    build: `"${ESBUILD}" $1.ts --format=cjs --outfile=$1.cjs --log-level=error`,
    command: `"${process.execPath}" $1.cjs`,
    atLeast: 8,
  },
];

const GENERATOR = `import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 30)
print(n)
print(*(random.randint(1, 10**9) for _ in range(n)))`;
const JUDGE_RUNS = 2000;
const LOOP_RUNS = 30;

/** The whole command, from a format, on a problem with no sub-cases to pack. The loop's programs are built already. */
export function stressRates(scratch: string): Figure[] {
  // A version manager's stand-in for Python would slow the loop.
  const env = { PYTHON: run(scratch, ['python3', '-c', 'import sys; print(sys.executable)']).trim() };
  return PAIRS.map(({ language, extension, source, build, command, atLeast }) => {
    const [a, b] = ['a', 'b'].map((name) => `${name}.${extension}`);
    const cwd = folderIn(scratch, {
      'problems/sum/problem.yaml': JSON.stringify({
        format: 'n\na[n]',
        constraints: ['1 <= n <= 30', '1 <= a <= 10^9'],
      }),
      'generate.py': GENERATOR,
      [a]: `${source}\n`,
      [b]: `${source}\n\n`,
    });
    run(cwd, ['bash', '-c', `build() { ${build}; }; build a && build b`]);
    const loop = `solve() { ${command} <in >$1.out; }
      for seed in $(seq ${LOOP_RUNS}); do "$PYTHON" generate.py $seed >in && solve a && solve b && cmp a.out b.out || exit 1; done`;
    const [judgeMs, loopMs] = wallMediansOf(
      3,
      () => judge(cwd, ['stress', 'sum', a, '--against', b, '--seed', '1', '--runs', `${JUDGE_RUNS}`]),
      () => run(cwd, ['bash', '-c', loop], { env }),
    );
    const rates = { measured: (1000 * JUDGE_RUNS) / judgeMs, baseline: (1000 * LOOP_RUNS) / loopMs };
    return {
      work: `stress in ${language} / a shell loop with a Python generator`,
      ...rates,
      unit: 'inputs/s',
      atLeast,
    };
  });
}
