// A request holds paths of this machine. A parcel is the same request as JSON, with every file named by its content.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Role } from '../../languages/language.ts';
import { type SourceSnapshot, snapshotOf } from '../../languages/snapshot.ts';
import type { LanguageTable } from '../../languages/table.ts';
import { type Data, sizeOf } from '../../model/data.ts';
import { JudgeError } from '../../model/errors.ts';
import type { ProblemProgram, Source } from '../../model/problem.ts';
import { cached, cacheKey } from '../../platform/cache.ts';
import { digestOf, readAll } from '../../platform/data.ts';
import { isWithin } from '../../platform/paths.ts';
import { type ProgramSpec, programSpecOf } from '../request.ts';

export interface Parcel {
  /** Equal for requests that would be judged alike, wherever their files lie. */
  readonly json: string;
  /** The files that it names, by digest. */
  readonly blobs: ReadonlyMap<string, Data>;
}

export interface BlobName {
  readonly blob: string;
  readonly size: number;
}

interface PackedSource extends Pick<SourceSnapshot, 'entry' | 'libraries'> {
  readonly sourceFiles: readonly (readonly [name: string, content: BlobName])[];
}

export type Snapshotter = (source: Source, role: Role) => SourceSnapshot;

/** Reads each source once, however many cases name it. */
export function snapshotter(languages: LanguageTable): Snapshotter {
  const snapshots = new Map<Source, SourceSnapshot>();
  return (source, role) => {
    const snapshot = snapshots.get(source) ?? snapshotOf(source, role, languages);
    snapshots.set(source, snapshot);
    return snapshot;
  };
}

export function pack(request: object, snapshot: Snapshotter): Parcel {
  const blobs = new Map<string, Data>();
  // A Buffer reaches a replacer already turned into JSON, so the value is taken from its holder.
  const json = JSON.stringify(request, function (this: Record<string, unknown>, key: string): unknown {
    const value = this[key];
    if (key === 'source') {
      const holder = this as unknown as ProgramSpec | ProblemProgram;
      const { role } = 'role' in holder ? holder : programSpecOf(holder);
      const { files, entry, libraries } = snapshot(holder.source, role);
      return { sourceFiles: [...files].map(([name, bytes]) => [name, named(bytes)]), entry, libraries };
    }
    return isData(value) ? named(value) : value;
  });
  function named(data: Data): BlobName {
    const blob = digestOf(data);
    blobs.set(blob, data);
    return { blob, size: sizeOf(data) };
  }
  return { json, blobs };
}

/** The request again, on this machine. A parcel comes over the network, so it may not name a path of its own. */
export async function unpack(value: unknown, fetch: (name: BlobName) => Promise<Data>): Promise<unknown> {
  if (typeof value !== 'object' || value === null) return value;
  if ('path' in value) throw new JudgeError('the task names a path');
  if ('blob' in value) return fetch(value as BlobName);
  if ('sourceFiles' in value) return unpackSource(value as PackedSource, fetch);
  const entries: [string, unknown][] = [];
  for (const [key, inner] of Object.entries(value)) entries.push([key, await unpack(inner, fetch)]);
  return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}

async function unpackSource(packed: PackedSource, fetch: (name: BlobName) => Promise<Data>): Promise<Source> {
  const entry = await cached('sources', cacheKey(JSON.stringify(packed.sourceFiles)), async (draft) => {
    for (const [name, content] of packed.sourceFiles) {
      const path = inside(join(draft, 'files'), name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, readAll(await fetch(content)));
    }
  });
  const root = join(entry, 'files');
  const libraries = packed.libraries.map((name) => inside(root, name));
  return { path: inside(root, packed.entry), importRoots: [root], closedFolders: [], libraries };
}

function inside(folder: string, name: string): string {
  const path = join(folder, name);
  if (isWithin(folder, path)) return path;
  throw new JudgeError(`the task's file ${name} lies outside its folder`);
}

function isData(value: unknown): value is Data {
  return (
    Buffer.isBuffer(value) ||
    (typeof value === 'object' && value !== null && 'path' in value && 'size' in value)
  );
}
