import { appendFileSync, lstatSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Data } from '../../model/data.ts';
import { chunksOf } from '../../platform/data.ts';
import type { RunRequest } from '../runner.ts';

/** The files of one portable run. Streams are files, since Node's pipes cannot be opened as /dev/stdin. */
export interface RunFolder {
  readonly root: string;
  readonly scratch: string;
  readonly stdin: string;
  readonly stdout: string;
  readonly stderr: string;
  readonly usage: string;
}

export function makeRunFolder(request: RunRequest): RunFolder {
  const root = mkdtempSync(join(tmpdir(), 'judge-'));
  const [scratch, stdin, stdout, stderr, usage] = ['scratch', 'stdin', 'stdout', 'stderr', 'usage'].map(
    (name) => join(root, name),
  );
  const folder = { root, scratch, stdin, stdout, stderr, usage };
  try {
    mkdirSync(scratch);
    for (const path of [stdout, stderr]) writeFileSync(path, '');
    copy(request.stdin ?? Buffer.alloc(0), stdin);
    for (const [name, data] of Object.entries(request.files ?? {})) copy(data, join(scratch, name));
    return folder;
  } catch (error) {
    removeRunFolder(folder);
    throw error;
  }
}

export function removeRunFolder(folder: RunFolder): void {
  rmSync(folder.root, { recursive: true, force: true, maxRetries: 3 });
}

/** Undefined unless `path` is a plain file. */
export function fileData(path: string): Data | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? { path, size: stats.size } : undefined;
}

function copy(data: Data, path: string): void {
  writeFileSync(path, '');
  for (const chunk of chunksOf(data)) appendFileSync(path, chunk);
}
