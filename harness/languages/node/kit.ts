import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../platform/locations.ts';
import type { StagedSources } from '../sources/staged-sources.ts';

const KIT = 'practice-judge/kit';

export type KitFiles = readonly (readonly [name: string, bytes: Buffer])[];

/** The kit's sources, named so that they are found as an installed package, for a program that imports it. */
export function kitFiles(stage: StagedSources): KitFiles {
  if (![...stage.files.values()].some((bytes) => bytes.includes(KIT))) return [];
  const folder = join(packageRoot, 'harness/kit');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.ts') && !name.endsWith('.test.ts'))
    .map((name) => [`node_modules/${KIT}/${name}`, readFileSync(join(folder, name))]);
}
