import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, parse } from 'node:path';
import { UsageError } from '../model/errors.ts';
import type { Draft, Notify } from './draft.ts';
import { readCph } from './formats/companion.ts';
import { isHydro, readHydro } from './formats/hydro.ts';
import { isIcpc, readIcpc } from './formats/icpc/icpc.ts';
import { isLuogu, readLuogu } from './formats/luogu.ts';
import { holdsInputs, isPartOfOne, readPairs } from './formats/pairs.ts';
import { isPolygon, readPolygon } from './formats/polygon.ts';
import { followLinks } from './package/links.ts';
import { readListing } from './package/listing.ts';
import { dataOf, type Folder, fileAt, type PackageFile, textOf } from './package/tree.ts';
import { type Unpacking, unzip } from './package/unzip.ts';

export interface FoundPackage {
  /** For messages. */
  readonly path: string;
  /** Of its folder or zip. */
  readonly name: string;
  readonly read: (notify: Notify) => Draft;
}

const FORMATS: readonly (readonly [
  (folder: Folder) => boolean,
  (folder: Folder, notify: Notify) => Draft,
])[] = [
  [isOurs, refuseOurs],
  [isPolygon, readPolygon],
  [isIcpc, readIcpc],
  [isLuogu, readLuogu],
  [isHydro, readHydro],
];

const ZIP = /\.(?:zip|kpp)$/i;
/** A contest's zip may hold a zip for each problem. */
const MAX_ZIP_NESTING = 2;
/** Folder names that say nothing of which problem this is. */
const NAMELESS = /^(?:tests?|data|testdata|testcases|cases|samples?|package)$/i;

/** Every problem in a folder, a zip or a `.prob` file. They can be read for as long as the scratch folder lasts. */
export async function findPackages(
  path: string,
  shownAs: string,
  unpacking: Unpacking,
): Promise<FoundPackage[]> {
  if (!existsSync(path)) throw new UsageError(`There is no file or folder ${shownAs}`);
  const real = realpathSync(path);
  const stats = statSync(real);
  const file = { name: basename(path), path: shownAs, content: { path: real, size: stats.size } };
  let found: FoundPackage[] = [];
  if (stats.isDirectory()) {
    found = await inRoot(followLinks(readListing(real, unpacking.budget), file.name, shownAs), unpacking, 0);
  } else if (stats.isFile()) found = await inFile(file, unpacking, 0);
  if (found.length > 0) return found;
  throw new UsageError(
    `${shownAs} holds no problem. Give a folder or a zip with an ICPC, Polygon, Hydro or Luogu package or .in/.out pairs, or a .prob file of cph.`,
  );
}

async function inRoot(root: Folder, unpacking: Unpacking, nesting: number): Promise<FoundPackage[]> {
  const found = await inFolder(root, unpacking, nesting);
  return found.length > 0 || !holdsInputs(root) ? found : [asPairs(root)];
}

function asPairs(root: Folder): FoundPackage {
  let folder = root;
  while (
    folder.files.length === 0 &&
    folder.folders.length === 1 &&
    !/^sample/i.test(folder.folders[0].name)
  ) {
    folder = folder.folders[0];
  }
  return { path: root.path, name: root.name, read: (notify) => readPairs(folder, notify) };
}

async function inFolder(folder: Folder, unpacking: Unpacking, nesting: number): Promise<FoundPackage[]> {
  const { path, name } = folder;
  const read = FORMATS.find(([recognises]) => recognises(folder))?.[1];
  if (read) return [{ path, name, read: (notify) => read(folder, notify) }];
  const found: FoundPackage[] = [];
  const plain: Folder[] = [];
  for (const child of folder.folders) {
    const named = NAMELESS.test(child.name) ? { ...child, name } : child;
    const inChild = await inFolder(named, unpacking, nesting).catch(asRefusedPackage(named));
    found.push(...inChild);
    if (inChild.length === 0 && holdsInputs(child)) plain.push(child);
  }
  // Folders of plain pairs are a contest's problems if they stand beside others, or have names of their own.
  const isContest =
    found.length > 0 || (plain.length > 1 && !plain.some(isPartOfOne) && !holdsInputs(folder, folder.files));
  if (isContest)
    found.push(...plain.filter((child) => /^\d+$/.test(child.name) || !isPartOfOne(child)).map(asPairs));
  // Beside test files, a zip or a .prob file is a leftover, not a problem of its own.
  if (holdsInputs(folder, folder.files)) return found;
  const unpacked = new Set(found.map((other) => other.name));
  for (const file of folder.files) {
    if (!unpacked.has(parse(file.name).name))
      found.push(...(await inFile(file, unpacking, nesting).catch(asRefusedPackage(file))));
  }
  return found;
}

async function inFile(file: PackageFile, unpacking: Unpacking, nesting: number): Promise<FoundPackage[]> {
  const { path } = file;
  const { name, ext } = parse(file.name);
  if (ext.toLowerCase() === '.prob') return [{ path, name, read: (notify) => readCph(file, notify) }];
  if (!ZIP.test(file.name) || nesting >= MAX_ZIP_NESTING) return [];
  const listing = await unzip(dataOf(file).path, path, unpacking);
  return inRoot(followLinks(listing, name, path), unpacking, nesting + 1);
}

/** An error in one part of an archive must not stop the rest, so it is thrown when that part is read. */
function asRefusedPackage({ path, name }: Folder | PackageFile): (error: unknown) => FoundPackage[] {
  return (error) => {
    if (!(error instanceof UsageError)) throw error;
    const read = (): never => {
      throw error;
    };
    return [{ path, name, read }];
  };
}

function isOurs(folder: Folder): boolean {
  const file = fileAt(folder, 'problem.yaml');
  return file !== undefined && /^(?:timeLimit|memoryLimit|checker|protocol):/m.test(textOf(file));
}

function refuseOurs(folder: Folder): never {
  throw new UsageError(
    `${folder.path} is already a problem of this judge. Copy it into problems/ if you trust it`,
  );
}
