import { statSync } from 'node:fs';
import { dirname } from 'node:path';

/** Changes whenever the file is written, replaced, made or removed. */
export function stampOf(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? `${path} ${stats.size} ${stats.mtimeMs} ${stats.ino}` : '';
  } catch {
    // A folder that we may not search hides the file from the tools as well.
    return '';
  }
}

/** A folder and all above it. */
export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}
