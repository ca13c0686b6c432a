import { readFileSync } from 'node:fs';
import { type Listing, MAX_DEPTH, type RawEntry, SizeBudget } from './listing.ts';
import type { Folder, PackageFile } from './tree.ts';

/** An entry, and the folders from the root down to the one that holds it. */
interface Resolved {
  readonly entry: RawEntry;
  readonly parents: readonly Listing[];
}

const MAX_HOPS = 40;
const MAX_FLATTENED_BYTES = 255;

/** Links are followed within the listing, never on disk, so none can lead out of it. */
export function followLinks(root: Listing, name: string, path: string): Folder {
  const budget = new SizeBudget(path);

  function expand(chain: readonly Listing[], open: readonly Listing[], name: string, path: string): Folder {
    const files: PackageFile[] = [];
    const folders: Folder[] = [];
    const { entries } = chain[chain.length - 1];
    for (const child of [...entries.keys()].filter(isWanted).sort()) {
      budget.spend(1);
      const named = { name: child, path: `${path}/${child}` };
      const place = resolve(chain, child, { hops: 0 });
      const entry = place?.entry;
      if (entry?.kind === 'file')
        files.push({ ...named, content: { path: entry.storedAt, size: entry.size } });
      else if (place && entry?.kind === 'folder' && !open.includes(entry) && open.length < MAX_DEPTH) {
        folders.push(expand([...place.parents, entry], [...open, entry], child, named.path));
      } else files.push({ ...named, content: { fault: faultOf(entry) } });
    }
    return { name, path, files, folders, byName: byName([...files, ...folders]) };
  }

  return expand([root], [root], name, path);
}

function byName(entries: readonly (PackageFile | Folder)[]): Folder['byName'] {
  const lowered = entries.map((entry) => [entry.name.toLowerCase(), entry] as const);
  return new Map([...lowered, ...entries.map((entry) => [entry.name, entry] as const)]);
}

function isWanted(name: string): boolean {
  if (name.startsWith('._')) return false;
  return !name.startsWith('.') || name === '.timelimit' || name === '.cph' || name.endsWith('.prob');
}

function resolve(from: readonly Listing[], path: string, count: { hops: number }): Resolved | undefined {
  if (path.startsWith('/') || count.hops++ > MAX_HOPS) return undefined;
  let place: Resolved | undefined = { entry: from[from.length - 1], parents: from.slice(0, -1) };
  for (const step of path.split('/')) {
    if (place?.entry.kind !== 'folder') return undefined;
    if (step === '' || step === '.') continue;
    const parents: readonly Listing[] =
      step === '..' ? place.parents.slice(0, -1) : [...place.parents, place.entry];
    const entry: RawEntry | undefined = step === '..' ? place.parents.at(-1) : place.entry.entries.get(step);
    if (entry?.kind === 'link') place = resolve(parents, entry.target, count);
    else place = entry && (flattenedLink(parents, step, entry, count) ?? { entry, parents });
  }
  return place;
}

/** Git on Windows, and some unzippers, write a link as a file that holds its target and no newline. */
function flattenedLink(
  parents: readonly Listing[],
  name: string,
  entry: RawEntry,
  count: { hops: number },
): Resolved | undefined {
  if (entry.kind !== 'file' || entry.size > MAX_FLATTENED_BYTES || !/\.(?:in|ans)$/.test(name))
    return undefined;
  const target = readFileSync(entry.storedAt, 'utf8');
  return /^\.\.\/.*\.(?:in|ans)$/.test(target) ? resolve(parents, target, count) : undefined;
}

function faultOf(entry: RawEntry | undefined): string {
  if (!entry) return 'is a link that leads to nothing inside the package';
  return entry.kind === 'folder' ? 'leads to folders without end' : 'is not a regular file';
}
