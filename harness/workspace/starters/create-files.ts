import { existsSync, mkdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { codeOf, UsageError } from '../../model/errors.ts';
import { displayPath } from '../../platform/paths.ts';
import { systemReason } from '../listing.ts';

export type FileContents = Readonly<Record<string, string | Buffer>>;

/** Writes the files that are not there yet, and returns their paths from `cwd`. */
export function createFiles(cwd: string, folder: string, files: FileContents): string[] {
  return Object.entries(files)
    .map(([name, content]) => ({ path: join(folder, name), content }))
    .filter(({ path }) => !existsSync(path))
    .map(({ path, content }) => write(cwd, path, content, 'wx'));
}

/** `flag` is that of `writeFileSync`. Returns the path from `cwd`. */
export function write(cwd: string, path: string, content: string | Buffer, flag: 'wx' | 'w' | 'a'): string {
  const shown = displayPath(cwd, path);
  let sizeBefore: number | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    sizeBefore = statSync(path, { throwIfNoEntry: false })?.size;
    if (flag === 'w') writeFileAtomic.sync(path, content, { fsync: false });
    else writeFileSync(path, content, { flag });
    return shown;
  } catch (error) {
    if (codeOf(error) === 'ENOSPC' || codeOf(error) === 'EDQUOT') {
      // A cut file would be taken for the user's own at the next try.
      if (sizeBefore === undefined) rmSync(path, { force: true });
      else truncateSync(path, sizeBefore);
      throw error;
    }
    throw new UsageError(`${shown}: cannot be written (${systemReason(error)}).`);
  }
}
