import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute, join, relative, sep } from 'node:path';
import type { Source } from '../../model/problem.ts';
import { isWithin } from '../../platform/paths.ts';
import { CompileError } from '../errors.ts';
import type { Language, Role } from '../language.ts';
import { conventionalEntry } from './entry.ts';
import { gather } from './gather.ts';
import { hasExtension, isSourceOf, type Reach, reachOf } from './reach.ts';
import type { StagedSources } from './staged-sources.ts';

export function stageSource(
  source: Source,
  language: Language,
  listing: readonly string[] | undefined,
  role: Role,
): StagedSources {
  const path = locate(source.path);
  const home = listing ? path : dirname(path);
  const reach = reachOf(source, home, language);
  const names = listing?.filter((name) => isSourceOf(language, name)) ?? [basename(path)];
  const starts = names.map((name) => join(home, name));
  if (listing) refuseStrayLinks(starts, reach);
  const own = names.filter((name) => hasExtension(language.extensions, name));
  const entry = conventionalEntry(own);
  const found = gather(starts, {
    rules: language.sources,
    reach,
    main: join(home, entry ?? own[0] ?? names[0]),
    includeFolders: listing || role !== 'solution' ? [home] : [],
    libraries: includeFlags(language.flags ?? []),
  });
  const root = commonFolder([
    home,
    ...found.folders,
    ...[...found.files.keys()].map((file) => dirname(file)),
  ]);
  const nameOf = (file: string): string => relative(root, file).replaceAll(sep, '/') || '.';
  const unlinked = own.filter((name) => name === entry || !found.linked.has(join(home, name)));
  const units = unlinked.length > 0 ? unlinked : names.slice(0, 1);
  return {
    files: new Map([...found.files].map(([file, bytes]) => [nameOf(file), bytes])),
    main: nameOf(join(home, entry ?? units[0])),
    units: units.map((name) => nameOf(join(home, name))),
    home: nameOf(home),
    isFolder: listing !== undefined,
    inputs: [...found.files.keys()],
    missing: [...found.missing],
    hidden: found.hidden,
    unstaged: found.unstaged,
  };
}

export function writeFiles(folder: string, files: ReadonlyMap<string, Buffer>): void {
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
}

/** A linked source has its imports beside the file itself, unless only the link's name tells the language. */
function locate(path: string): string {
  const real = realpathSync.native(path);
  return extname(real) === extname(path) ? real : join(realpathSync.native(dirname(path)), basename(path));
}

function refuseStrayLinks(paths: readonly string[], reach: Reach): void {
  for (const path of paths) {
    const reason = reach(realpathSync.native(path));
    if (reason) throw new CompileError(`${basename(path)} leads to a file that ${reason}.`);
  }
}

export function includeFlags(flags: readonly string[]): string[] {
  const folders = flags.map((flag, index) => (flags[index - 1] === '-I' ? flag : /^-I(.+)/.exec(flag)?.[1]));
  return folders.flatMap((folder) => (folder && isAbsolute(folder) ? folder : []));
}

function commonFolder(folders: readonly string[]): string {
  let common = folders[0];
  for (const folder of folders) {
    while (!isWithin(common, folder) && dirname(common) !== common) common = dirname(common);
  }
  return common;
}
