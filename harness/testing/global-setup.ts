import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { JUDGE } from './launcher.ts';

/** The tests share a cache of their own, which starts with the bundle and the supervisor built. */
export default async function setUp(): Promise<() => void> {
  const cache = mkdtempSync(join(tmpdir(), 'judge-test-cache-'));
  process.env.XDG_CACHE_HOME = cache;
  await execa(process.execPath, [JUDGE, 'p1379', '--case', 'sample'], { cwd: cache });
  return () => rmSync(cache, { recursive: true, force: true });
}
