import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Data } from '../../model/data.ts';
import type { Execution } from '../../model/execution.ts';
import { chunksOf, readRange } from '../../platform/data.ts';
import type { RunRequest } from '../runner.ts';

/** The files of one portable run. Streams are files, since Node's pipes cannot be opened as /dev/stdin. */
export interface RunFolder {
  readonly root: string;
  readonly scratch: string;
  readonly stdin: string;
  readonly stdout: string;
  readonly stderr: string;
  readonly usage: string;
  /** The files given to the program whose access time will show a read. */
  readonly watched: readonly string[];
}

const MOST_LEFT_FILES = 100;

export function makeRunFolder(request: RunRequest): RunFolder {
  const root = mkdtempSync(join(tmpdir(), 'judge-'));
  const [scratch, stdin, stdout, stderr, usage] = ['scratch', 'stdin', 'stdout', 'stderr', 'usage'].map(
    (name) => join(root, name),
  );
  try {
    mkdirSync(scratch);
    for (const path of [stdout, stderr]) writeFileSync(path, '');
    copy(request.stdin ?? Buffer.alloc(0), stdin);
    for (const [name, data] of Object.entries(request.files ?? {})) copy(data, join(scratch, name));
    const watched = Object.keys(request.files ?? {}).filter((name) => watchForReading(join(scratch, name)));
    return { root, scratch, stdin, stdout, stderr, usage, watched };
  } catch (error) {
    removeRunFolder({ root });
    throw error;
  }
}

export function removeRunFolder(folder: Pick<RunFolder, 'root'>): void {
  try {
    rmSync(folder.root, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // On Windows a dying process or a virus scanner can hold a file. A temporary folder left behind costs no verdict.
  }
}

/** Undefined unless `path` is a plain file. */
export function fileData(path: string): Data | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? { path, size: stats.size } : undefined;
}

/** What the program did with its folder. */
export function filesAfter(
  request: RunRequest,
  { scratch, watched }: RunFolder,
): Pick<Execution, 'collected' | 'leftFiles' | 'unreadFiles'> {
  const { collect = [], files = {} } = request;
  const collected = collect.flatMap((name): [string, Data][] => {
    const data = fileData(join(scratch, name));
    return data ? [[name, data]] : [];
  });
  const leftFiles = (existsSync(scratch) ? readdirSync(scratch, { withFileTypes: true }) : [])
    .filter((entry) => entry.isFile() && !collect.includes(entry.name) && !Object.hasOwn(files, entry.name))
    .map(({ name }) => name);
  return {
    collected: new Map(collected),
    leftFiles: leftFiles.sort().slice(0, MOST_LEFT_FILES),
    unreadFiles: watched.filter((name) => !wasRead(join(scratch, name))),
  };
}

/** A read moves a file's access time on from zero. False if this file system keeps no such time, or the file is empty. */
function watchForReading(path: string): boolean {
  const { size, mtime } = statSync(path);
  utimesSync(path, 0, mtime);
  const showsReads = readRange({ path, size }, 0, 1).length === 1 && wasRead(path);
  utimesSync(path, 0, mtime);
  return showsReads;
}

function wasRead(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.atimeMs !== 0;
}

function copy(data: Data, path: string): void {
  writeFileSync(path, '');
  for (const chunk of chunksOf(data)) appendFileSync(path, chunk);
}
