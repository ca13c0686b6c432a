import { type Data, sizeOf } from '../../model/data.ts';
import { UsageError } from '../../model/errors.ts';
import { KIB } from '../../model/units.ts';
import { BOM, CR, cleanChunksOf, LF } from '../../platform/clean-text.ts';
import { chunksOf, readAll, readRange } from '../../platform/data.ts';
import { writeTempFile } from '../../platform/temp-file.ts';
import type { Worker } from '../pool/worker.ts';

const IN_MEMORY_BYTES = 256 * KIB;

/** A case's text as a solution expects it: no BOM, LF alone at line ends, and a last newline. */
export function cleaned(worker: Pick<Worker, 'defer'>, stored: Data): Data {
  const data = sizeOf(stored) <= IN_MEMORY_BYTES ? readAll(stored) : stored;
  const start = readRange(data, 0, BOM.length);
  if (start[0] + start[1] === 0xff + 0xfe && !Buffer.isBuffer(stored)) {
    throw new UsageError(
      `${stored.path}:1: this file is UTF-16, as PowerShell's ">" writes. Save it as UTF-8.`,
    );
  }
  const endsWell = sizeOf(data) === 0 || readRange(data, sizeOf(data) - 1, 1)[0] === LF;
  if (!start.equals(BOM) && endsWell && !hasCr(data)) return data;
  const chunks = cleanChunksOf(data);
  return Buffer.isBuffer(data) ? Buffer.concat([...chunks]) : kept(worker, chunks);
}

/** A run's output, made to last until the job ends. */
export function retained(worker: Pick<Worker, 'defer'>, output: Data): Data {
  return Buffer.isBuffer(output) || output.size <= IN_MEMORY_BYTES
    ? readAll(output)
    : kept(worker, chunksOf(output));
}

function kept(worker: Pick<Worker, 'defer'>, chunks: Iterable<Buffer>): Data {
  const { path, size, remove } = writeTempFile(chunks);
  worker.defer(remove);
  return { path, size };
}

function hasCr(data: Data): boolean {
  for (const chunk of chunksOf(data)) if (chunk.includes(CR)) return true;
  return false;
}
