import { extname } from 'node:path';

/** A relative path that stays below its folder, is not hidden, and holds nothing that a glob or a shell reads. */
export function safePath(path: string): string {
  const safe = (step: string) => step.replace(/^[.-]|[^\p{L}\p{N}\p{M}_.+-]/gu, '_') || '_';
  return path.split('/').map(safe).join('/');
}

/** Returns a function that makes names unique, ignoring letter case, by numbering repeats. */
export function uniqueNamer(): (name: string, extension?: string) => string {
  const taken = new Set<string>();
  return (name, extension = extname(name)) => {
    const stem = name.slice(0, name.length - extension.length);
    let unique = name;
    for (let count = 2; taken.has(unique.toLowerCase()); count++) unique = `${stem}-${count}${extension}`;
    taken.add(unique.toLowerCase());
    return unique;
  };
}

/** Names some of the cases briefly: a folder whose cases are all among them becomes one glob. */
export function selectorsAmong(all: readonly string[]): (names: readonly string[]) => string[] {
  const totals = countByFolder(all);
  return (names) => {
    const counts = countByFolder(names);
    const isWhole = (folder: string) => counts.get(folder) === totals.get(folder) && !folder.includes('+');
    return [...new Set(names.map((name) => foldersOf(name).find(isWhole)?.concat('**') ?? name))];
  };
}

function countByFolder(names: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const folder of names.flatMap(foldersOf)) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  return counts;
}

/** `a/b/c` lies in `a/` and `a/b/`. The top is left out, as a bare `**` would take in the cases that a user adds. */
function foldersOf(name: string): string[] {
  return [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index + 1));
}
