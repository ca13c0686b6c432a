import { chunksOf, type Data, readAll, readRange, sizeOf } from '../model/data.ts';
import { UsageError } from '../model/errors.ts';
import { KIB } from '../model/units.ts';
import { writeTempFile } from '../runner/temp-file.ts';
import type { Job } from './job.ts';

const IN_MEMORY_BYTES = 256 * KIB;
const BOM = Buffer.from('\ufeff');
const CR = 13;
const LF = 10;

/** A case's text as a solution expects it: no BOM, LF alone at line ends, and a last newline. */
export function cleaned(job: Pick<Job, 'defer'>, stored: Data): Data {
  const data = sizeOf(stored) <= IN_MEMORY_BYTES ? readAll(stored) : stored;
  const start = readRange(data, 0, BOM.length);
  if (start[0] + start[1] === 0xff + 0xfe && !Buffer.isBuffer(stored)) {
    throw new UsageError(
      `${stored.path}:1: this file is UTF-16, as PowerShell's ">" writes. Save it as UTF-8.`,
    );
  }
  const bomBytes = start.equals(BOM) ? BOM.length : 0;
  const endsWell = sizeOf(data) === 0 || readRange(data, sizeOf(data) - 1, 1)[0] === LF;
  if (bomBytes === 0 && endsWell && !hasCr(data)) return data;
  const chunks = cleanChunks(chunksOf(data, bomBytes));
  return Buffer.isBuffer(data) ? Buffer.concat([...chunks]) : kept(job, chunks);
}

/** A run's output, made to last until the job ends. */
export function retained(job: Pick<Job, 'defer'>, output: Data): Data {
  return Buffer.isBuffer(output) || output.size <= IN_MEMORY_BYTES
    ? readAll(output)
    : kept(job, chunksOf(output));
}

function kept(job: Pick<Job, 'defer'>, chunks: Iterable<Buffer>): Data {
  const { path, size, remove } = writeTempFile(chunks);
  job.defer(remove);
  return { path, size };
}

function hasCr(data: Data): boolean {
  for (const chunk of chunksOf(data)) if (chunk.includes(CR)) return true;
  return false;
}

/** CRs before an LF go, and one alone ends a line as it did on old Macs. */
function* cleanChunks(chunks: Iterable<Buffer>): Generator<Buffer> {
  let isCrPending = false;
  let last = LF;
  for (const chunk of chunks) {
    const clean = Buffer.allocUnsafe(chunk.length + 1);
    let length = 0;
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index];
      if (byte !== CR) {
        if (isCrPending && byte !== LF) clean[length++] = LF;
        clean[length++] = last = byte;
      }
      isCrPending = byte === CR;
    }
    yield clean.subarray(0, length);
  }
  if (isCrPending || last !== LF) yield Buffer.of(LF);
}
