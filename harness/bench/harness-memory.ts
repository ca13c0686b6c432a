import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../platform/locations.ts';
import { judge } from './measuring.ts';

/** The peak memory of the judge's own process during one command. */
export function harnessMiB(cwd: string, args: readonly string[], status = 0): number {
  const file = join(cwd, 'usage.json');
  const reporter = join(packageRoot, 'harness/runner/portable/report-usage.cjs');
  judge(cwd, args, {
    status,
    env: { NODE_OPTIONS: `--require ${JSON.stringify(reporter)}`, JUDGE_USAGE_FILE: file },
  });
  return JSON.parse(readFileSync(file, 'utf8')).memoryKiB / 1024;
}
