import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { packageRoot } from '../platform/locations.ts';
import { isWithin } from '../platform/paths.ts';

const SOLUTIONS = join(packageRoot, 'solutions');

/** In a clone, the user's variants lie among those that came with it, so only a list can tell them apart. */
export function isShippedVariant(path: string): boolean {
  if (!isWithin(SOLUTIONS, path)) return false;
  const names = readFileSync(join(SOLUTIONS, 'shipped.txt'), 'utf8').split(/\r?\n/);
  return names.includes(relative(SOLUTIONS, path).split(sep).slice(0, 2).join('/'));
}
