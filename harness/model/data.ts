export interface FileData {
  readonly path: string;
  readonly size: number;
}

/** Bytes: in memory when they are few, else in a file that is read piece by piece. */
export type Data = Buffer | FileData;

export function sizeOf(data: Data): number {
  return Buffer.isBuffer(data) ? data.length : data.size;
}
