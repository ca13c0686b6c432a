import { createHash, randomBytes } from 'node:crypto';
import { mkdirSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, JudgeError } from '../model/errors.ts';
import { matchesManifest, touch, writeManifest } from './cache-manifest.ts';
import { pruneCache } from './cache-pruning.ts';
import { cacheRoot } from './locations.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** A name for exactly these parts in this order. */
export function cacheKey(...parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest('hex').slice(0, 32);
}

/** The entry's folder, if the entry is there and whole. */
export function findCached(kind: string, key: string): string | undefined {
  const folder = join(cacheRoot(), kind, key);
  try {
    if (!matchesManifest(folder)) return undefined;
    markUsed(folder);
    return realpathSync.native(folder);
  } catch {
    return undefined;
  }
}

/**
 * The entry's folder, filled by `fill` unless it is already whole. An entry is filled under another name
 * and then renamed, so judges that share the cache need no lock. If `fill` throws, nothing is kept.
 */
export async function cached(
  kind: string,
  key: string,
  fill: (folder: string) => void | Promise<void>,
): Promise<string> {
  const found = findCached(kind, key);
  if (found) return found;
  const draft = makeDraft(kind, key);
  try {
    await fill(draft);
    writeManifest(draft);
    return publish(draft, kind, key);
  } finally {
    rmSync(draft, { recursive: true, force: true });
    pruneCache();
  }
}

/** What to do when the cache cannot be written. Each system has its own place for it. */
export function cacheCure(platform: NodeJS.Platform = process.platform): string {
  if (platform === 'darwin')
    return 'Make ~/Library/Caches writable, or set HOME to a folder that you can write.';
  return `Set ${platform === 'win32' ? 'LOCALAPPDATA' : 'XDG_CACHE_HOME'} to a folder that you can write.`;
}

function makeDraft(kind: string, key: string): string {
  const draft = join(cacheRoot(), kind, `${key}.draft-${process.pid}-${randomBytes(4).toString('hex')}`);
  try {
    mkdirSync(draft, { recursive: true, mode: 0o700 });
  } catch (error) {
    if (codeOf(error) === 'ENOSPC') throw error;
    throw new JudgeError(`cannot write the cache in ${cacheRoot()} (${codeOf(error)}). ${cacheCure()}`);
  }
  return realpathSync.native(draft);
}

function publish(draft: string, kind: string, key: string): string {
  const folder = join(draft, '..', key);
  for (let attempt = 1; ; attempt++) {
    try {
      renameSync(draft, folder);
      return folder;
    } catch (error) {
      // Either another judge was quicker, or a damaged entry is in the way.
      if (findCached(kind, key)) return folder;
      if (attempt === 3) throw error;
      rmSync(folder, { recursive: true, force: true });
    }
  }
}

/** Pruning goes by the folder's time, which is good enough when it is right to a day. */
function markUsed(folder: string): void {
  const now = new Date();
  if (now.getTime() - statSync(folder).mtimeMs > DAY_MS) touch(folder, now);
}
