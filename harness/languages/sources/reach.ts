import { existsSync, realpathSync } from 'node:fs';
import { extname } from 'node:path';
import type { Source } from '../../model/problem.ts';
import { isWithin } from '../../platform/paths.ts';
import type { Language } from '../language.ts';

/** Says why a source may not bring in the file at a real path, or nothing if it may. */
export type Reach = (realPath: string) => string | undefined;

export function reachOf(source: Source, home: string, language: Language): Reach {
  return (path) => {
    if (!isSourceOf(language, path)) return `is not a ${language.name} source file`;
    const closed = realPaths(source.closedFolders).filter((folder) => !isWithin(folder, home));
    if (closed.some((folder) => isWithin(folder, path))) return "is among a problem's own files";
    const isOpen = [home, ...realPaths(source.importRoots)].some((folder) => isWithin(folder, path));
    return isOpen ? undefined : 'lies outside the folders that this program may import from';
  };
}

export function isSourceOf({ extensions, sources }: Language, path: string): boolean {
  return sources.extensions === 'all' || hasExtension([...extensions, ...sources.extensions], path);
}

export function hasExtension(extensions: readonly string[], path: string): boolean {
  return extensions.includes(extname(path)) || extensions.includes(extname(path).toLowerCase());
}

export function realPaths(paths: readonly string[]): string[] {
  return paths.filter((path) => existsSync(path)).map((path) => realpathSync.native(path));
}
