import type { Data } from '../model/data.ts';
import { chunksOf, readRange } from './data.ts';

export const BOM: Buffer = Buffer.from('\ufeff');
export const CR = 13;
export const LF = 10;

/** With no BOM and with a last newline. CRs before an LF go, and one alone ends a line as it did on old Macs. */
export function* cleanChunksOf(data: Data): Generator<Buffer> {
  const chunks = chunksOf(data, readRange(data, 0, BOM.length).equals(BOM) ? BOM.length : 0);
  let pendingCrs = 0;
  let last = LF;
  for (const chunk of chunks) {
    const clean = Buffer.allocUnsafe(chunk.length + pendingCrs);
    let length = 0;
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index];
      if (byte === CR) pendingCrs++;
      else {
        for (; pendingCrs > 0; pendingCrs--) if (byte !== LF) clean[length++] = LF;
        clean[length++] = last = byte;
      }
    }
    yield clean.subarray(0, length);
  }
  if (pendingCrs > 0 || last !== LF) yield Buffer.alloc(pendingCrs || 1, LF);
}

/** Whether there is a zero byte near its start, as in a compiled program and in no text. */
export function startsAsBinary(data: Data): boolean {
  return readRange(data, 0, 512).includes(0);
}
