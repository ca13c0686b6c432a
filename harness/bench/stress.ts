import { join } from 'node:path';
import { packageRoot } from '../platform/locations.ts';
import { PLANTED_BUGS, wrongSource } from '../workflows/stress/fixtures/planted.ts';
import { type Figure, folderIn, judge, run, wallMediansOf, wallMsOf } from './measuring.ts';

const JUDGE_RUNS = 200;
const LOOP_RUNS = 5;

/** The loop runs the generator and the reference; the judge runs the validator and a second solution as well. */
export function stress(scratch: string): Figure[] {
  const problem = join(packageRoot, 'problems/poj2286');
  const cwd = folderIn(scratch, {
    'generate.mts': `import generator from ${JSON.stringify(join(problem, 'generator.ts'))};
      process.stdout.write(generator.call(Number(process.argv[2]), 5));`,
  });
  const loop = `for seed in $(seq ${LOOP_RUNS}); do "$1" generate.mts $seed >in && "$1" "$2" <in >out || exit 1; done`;
  const tsx = join(packageRoot, 'node_modules/.bin/tsx');
  const [judgeMs, loopMs] = wallMediansOf(
    3,
    () => judge(cwd, ['stress', 'poj2286', 'ida-star-pruned', '--seed', '1', '--runs', `${JUDGE_RUNS}`]),
    () => run(cwd, ['bash', '-c', loop, 'bash', tsx, join(problem, 'solution.ts')]),
  );
  const rates = { measured: (1000 * JUDGE_RUNS) / judgeMs, baseline: (1000 * LOOP_RUNS) / loopMs };
  return [{ work: 'stress / a shell loop under tsx', ...rates, unit: 'runs/s', atLeast: 8 }];
}

/** Building, finding and shrinking, against the TypeScript reference. */
export function plantedBugs(scratch: string): Figure[] {
  const seconds = PLANTED_BUGS.map((bug) => {
    const cwd = folderIn(scratch, { 'problems/.keep': '', 'wrong.c': wrongSource(bug) });
    return (
      wallMsOf(() => judge(cwd, ['stress', bug.problem, 'wrong.c', '--seed', '1'], { status: 1 })) / 1000
    );
  });
  const work = `stress, the slowest of ${seconds.length} planted bugs / 20 s`;
  return [{ work, measured: Math.max(...seconds), baseline: 20, unit: 's', atMost: 1 }];
}
