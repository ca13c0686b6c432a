import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import { MIB } from '../model/units.ts';
import { isWithin } from '../platform/paths.ts';

const MEDIA_TYPES = new Map([
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
  ['.svg', 'image/svg+xml'],
]);
const MOST_BYTES = 8 * MIB;

/**
 * A picture that a statement names, as a `data:` address. It must lie in the problem's folder, so that a page never
 * takes a private file with it. `judge import` keeps a package's pictures in statement/.
 */
export function imageAddress(problemFolder: string, written: string): string | undefined {
  const mediaType = MEDIA_TYPES.get(extname(written).toLowerCase());
  const path = ['.', 'statement']
    .map((folder) => resolve(problemFolder, folder, percentDecoded(written)))
    .find(existsSync);
  if (!mediaType || !path || !isWithin(realpathSync.native(problemFolder), realpathSync.native(path)))
    return undefined;
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > MOST_BYTES) return undefined;
  return `data:${mediaType};base64,${readFileSync(path).toString('base64')}`;
}
