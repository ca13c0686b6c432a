// Each cache entry lists its files with their sizes and digests, so that a damaged one is never used.
import { lstatSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { KIB } from '../model/units.ts';
import { digestOf } from './data.ts';

type Manifest = Record<string, readonly [size: number, digest: string]>;

const MANIFEST = '.manifest.json';
const ALWAYS_READ_BYTES = 64 * KIB;

export function writeManifest(folder: string): void {
  const manifest: Manifest = {};
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    const stats = lstatSync(path);
    if (stats.isFile()) manifest[name] = [stats.size, digestOf({ path, size: stats.size })];
  }
  writeFileSync(join(folder, MANIFEST), JSON.stringify(manifest));
}

/**
 * Reading a large file at every start would be slow. So one is read only if it has changed since the last check,
 * whose time is the manifest's, or if the machine has restarted: a power cut can leave zeros under the old size and
 * times. Throws if a file is missing.
 */
export function matchesManifest(folder: string): boolean {
  const manifestPath = join(folder, MANIFEST);
  const manifest: Manifest = JSON.parse(readFileSync(manifestPath, 'utf8'));
  const checkedAt = statSync(manifestPath).mtimeMs;
  const now = new Date();
  let hasReadLargeFile = false;
  for (const [name, [size, digest]] of Object.entries(manifest)) {
    const path = join(folder, name);
    const stats = statSync(path);
    if (stats.size !== size) return false;
    if (size > ALWAYS_READ_BYTES) {
      if (checkedAt >= Math.max(stats.ctimeMs, now.getTime() - uptime() * 1000)) continue;
      hasReadLargeFile = true;
    }
    if (digestOf({ path, size }) !== digest) return false;
  }
  if (hasReadLargeFile) touch(manifestPath, now);
  return true;
}

/** A cache that cannot be written can still be used. */
export function touch(path: string, time: Date): void {
  try {
    utimesSync(path, time, time);
  } catch {
    // The file keeps its old time, so the next start does the same work again.
  }
}
