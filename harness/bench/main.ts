// `npm run bench [name…] [FILE]`: every speed and memory target, as a ratio within this run.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { accuracy, typeScriptCost } from './accuracy.ts';
import { editedCpp, watching } from './editing.ts';
import { importing } from './importing.ts';
import { interaction } from './interaction.ts';
import { korf } from './korf.ts';
import type { Benchmark, Figure } from './measuring.ts';
import { plantedBugs, stress } from './stress.ts';
import { largeOutput, manyCases } from './throughput.ts';

const BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  cases: manyCases,
  output: largeOutput,
  accuracy,
  typescript: typeScriptCost,
  cpp: editedCpp,
  watch: watching,
  stress,
  bugs: plantedBugs,
  interaction,
  import: importing,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2).map(benchmarkOf) : Object.values(BENCHMARKS);
const scratch = mkdtempSync(join(tmpdir(), 'judge-bench-'));
process.env.XDG_CACHE_HOME = join(scratch, 'cache');
// It doubles the start of Node, which would flatter every ratio to `node -e 0`.
delete process.env.NODE_EXTRA_CA_CERTS;

console.log(`Node ${process.version}, ${process.arch}, ${availableParallelism()} cores, isolation on\n`);
console.log('| Work / baseline | Measured | Baseline | Ratio | Target |\n|---|--:|--:|--:|---|');
try {
  for (const benchmark of chosen) {
    for (const figure of await benchmark(scratch)) console.log(rowOf(figure));
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function benchmarkOf(argument: string): Benchmark {
  if (Object.hasOwn(BENCHMARKS, argument)) return BENCHMARKS[argument];
  const path = resolve(process.env.INIT_CWD ?? '', argument);
  if (existsSync(path)) return () => korf(path);
  console.error(
    `Expected a file of fifteen-puzzle instances or one of ${Object.keys(BENCHMARKS).join(', ')}; got "${argument}".`,
  );
  process.exit(2);
}

function rowOf({ work, measured, baseline, unit, atLeast, atMost }: Figure): string {
  const ratio = measured / baseline;
  const isMet = ratio >= (atLeast ?? 0) && ratio <= (atMost ?? Number.POSITIVE_INFINITY);
  if (!isMet) process.exitCode = 1;
  const target = [atLeast && `≥ ${atLeast}`, atMost && `≤ ${atMost}`].filter(Boolean).join(', ');
  const [own, other] = [measured, baseline].map((value) => `${Number(value.toPrecision(3))} ${unit}`);
  return `| ${work} | ${own} | ${other} | ${ratio.toFixed(2)} | ${target}${isMet ? '' : ': **missed**'} |`;
}
