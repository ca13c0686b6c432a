import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { countOf, formatBytes, MIB } from '../../model/units.ts';
import { isWithin } from '../../platform/paths.ts';
import { CompileError } from '../errors.ts';
import { stampOf } from '../toolchains/stamp.ts';
import type { Link, SourceRules } from './links.ts';
import { isFile, MAX_FILES, readingSource } from './listing.ts';
import type { Reach } from './reach.ts';
import type { HiddenImport } from './staged-sources.ts';

const MAX_BYTES = 16 * MIB;

/** Files by absolute path, as the sources spell it. */
export interface Gathered {
  readonly files: Map<string, Buffer>;
  /** Those that another file names. */
  readonly linked: Set<string>;
  /** Every folder that a link passes through. */
  readonly folders: Set<string>;
  readonly hidden: HiddenImport[];
  /** Where a link might have led, and no file was. */
  readonly missing: Set<string>;
  /** Stamps of files that the compiler may read where they are. */
  readonly unstaged: string[];
}

export interface Search {
  readonly rules: SourceRules;
  readonly reach: Reach;
  readonly main: string;
  readonly includeFolders: readonly string[];
  /** The user's own `-I` folders. */
  readonly libraries: readonly string[];
}

/** Reads the starting files, and all that they bring in. */
export function gather(starts: readonly string[], search: Search): Gathered {
  const found: Gathered = {
    files: new Map(),
    linked: new Set(),
    folders: new Set(),
    hidden: [],
    missing: new Set(),
    unstaged: [],
  };
  const queue = new Set(starts);
  const includeFolders = [...search.includeFolders, ...search.libraries];
  let bytesLeft = MAX_BYTES;
  for (const path of queue) {
    const { bytes, text } = read(path, search.rules, bytesLeft);
    bytesLeft -= bytes.length;
    if (starts.includes(path) || !isInLibrary(path, search)) found.files.set(path, bytes);
    else found.unstaged.push(stampOf(path));
    for (const link of search.rules.links(text, { path, main: search.main, includeFolders })) {
      const target = follow(link, path, search, found);
      if (target) queue.add(target);
    }
    if (queue.size > MAX_FILES)
      throw new CompileError(`The program has more than ${countOf(MAX_FILES, 'file')}.`);
  }
  return found;
}

function read(path: string, rules: SourceRules, bytesLeft: number): { bytes: Buffer; text: string } {
  const stats = readingSource(path, () => statSync(path));
  if (!stats.isFile()) throw new CompileError(`${basename(path)} is not a regular file.`);
  if (stats.size > bytesLeft) {
    throw new CompileError(
      `With ${basename(path)}, the sources pass the limit of ${formatBytes(MAX_BYTES)}.`,
    );
  }
  const bytes = readingSource(path, () => readFileSync(path));
  const text = bytes.toString().replace(/^\uFEFF/, '');
  return { text, bytes: rules.keepsBytes ? bytes : Buffer.from(text) };
}

function follow(link: Link, from: string, search: Search, found: Gathered): string | undefined {
  const candidate = link.candidates.find((name) => isFile(resolve(dirname(from), name)));
  if (candidate === undefined) {
    for (const name of link.candidates) found.missing.add(resolve(dirname(from), name));
    return undefined;
  }
  const path = resolve(dirname(from), candidate);
  if (isInLibrary(path, search)) return path;
  const isByFullPath = isAbsolute(link.written);
  const reason =
    search.reach(realpathSync.native(path)) ?? (isByFullPath ? 'is named by an absolute path' : undefined);
  if (reason) {
    found.hidden.push({
      written: link.written,
      note: `${basename(from)} cannot use "${link.written}": it ${reason}.`,
    });
    if (isByFullPath) found.unstaged.push(stampOf(path));
    return undefined;
  }
  if (link.accepts && !link.accepts(read(path, search.rules, MAX_BYTES).text)) return undefined;
  found.folders.add(join(dirname(from), /^(\.\.?[\\/])*/.exec(candidate)?.[0] ?? ''));
  if (path !== from) found.linked.add(path);
  return path;
}

function isInLibrary(path: string, search: Search): boolean {
  return search.libraries.some((folder) => isWithin(folder, path) && !isWithin(folder, search.main));
}
