// Holds the import order that docs/architecture.md gives. Tests and their fixtures are free of it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../model/locations.ts';
import { importFaults } from './import-order.ts';

const harness = join(packageRoot, 'harness');
const faults = readdirSync(harness, { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.(ts|cjs)$/.test(path) && !/\.test\.ts$|\/fixtures\//.test(path))
  .flatMap((path) => importFaults(path, readFileSync(join(harness, path), 'utf8')));

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
