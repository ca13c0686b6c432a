import { randomUUID } from 'node:crypto';
import { closeSync, fstatSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FileData } from '../model/data.ts';

export interface TempFile extends FileData {
  remove(): void;
}

/** On Linux the file is unlinked at once and named through /proc, so not even a killed judge leaves it behind. */
export function writeTempFile(chunks: Iterable<Uint8Array>): TempFile {
  const name = join(tmpdir(), `judge-${randomUUID()}`);
  const fd = openSync(name, 'wx', 0o600);
  const isNameless = process.platform === 'linux';
  const remove = (): void => {
    closeSync(fd);
    rmSync(name, { force: true });
  };
  try {
    if (isNameless) rmSync(name);
    for (const chunk of chunks) writeFileSync(fd, chunk);
    return { path: isNameless ? `/proc/${process.pid}/fd/${fd}` : name, size: fstatSync(fd).size, remove };
  } catch (error) {
    remove();
    throw error;
  }
}
