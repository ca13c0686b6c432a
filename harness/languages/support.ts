import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../platform/locations.ts';

/** One of the files in other languages that ship in this folder. */
export function supportFile(name: string): Buffer {
  return readFileSync(join(packageRoot, 'harness/languages', name));
}

export const EXECUTABLE = process.platform === 'win32' ? 'program.exe' : 'program';

export function clamp(value: number, least: number, most: number): number {
  return Math.floor(Math.min(most, Math.max(least, value)));
}
