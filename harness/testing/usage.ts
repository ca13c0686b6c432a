import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../platform/locations.ts';
import { folderWith } from './folders.ts';

/** With `env`, the judge's own process leaves its peak memory behind. */
export function harnessMemory() {
  const file = join(folderWith(), 'usage.json');
  const reporter = join(packageRoot, 'harness/runner/portable/report-usage.cjs');
  return {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(reporter)}`, JUDGE_USAGE_FILE: file },
    peakMiB: () => JSON.parse(readFileSync(file, 'utf8')).memoryKiB / 1024,
  };
}
