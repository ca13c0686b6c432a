import type { Data } from '../../model/data.ts';
import { chunksOf, readRange } from '../../platform/data.ts';

export const END = -1;
export const LF = 10;
export const CR = 13;

/** No more of a token than this is ever held as text. A longer one can only match byte for byte. */
export const MAX_TEXT_BYTES = 64 * 1024;

const NO_BYTES = Buffer.alloc(0);

export function isBlank(byte: number): boolean {
  return byte === 32 || (byte >= 9 && byte <= 13);
}

export function isInToken(byte: number): boolean {
  return byte > 32 || (byte !== END && !isBlank(byte));
}

/** Reads data forwards, holding one chunk at a time. Must be closed. */
export class Cursor {
  /** The place in `chunk`. A tight loop may read on from here by itself, and store where it got to. */
  index = 0;
  chunk: Buffer = NO_BYTES;
  /** Of `chunk`; a field is read faster than a buffer's length. */
  length = 0;
  private chunkOffset = 0;
  private readonly data: Data;
  private readonly chunks: Generator<Buffer, void>;

  constructor(data: Data, start = 0) {
    this.data = data;
    this.chunkOffset = start;
    this.chunks = chunksOf(data, start);
  }

  get offset(): number {
    return this.chunkOffset + this.index;
  }

  /** The byte here, or END. */
  peek(): number {
    return this.index < this.length ? this.chunk[this.index] : this.refill();
  }

  /** Returns the byte that it stops at. */
  skipBlanks(): number {
    while (isBlank(this.peek())) this.index++;
    return this.peek();
  }

  /** Like `skipBlanks`, but stops at a newline. */
  skipBlanksInLine(): number {
    let byte = this.peek();
    for (; byte !== LF && isBlank(byte); byte = this.peek()) this.index++;
    return byte;
  }

  /** Moves to the end of the token that began at `start`, and returns it, cut to MAX_TEXT_BYTES. */
  finishToken(start = this.offset): string {
    while (isInToken(this.peek())) this.index++;
    const length = Math.min(this.offset - start, MAX_TEXT_BYTES);
    const from = start - this.chunkOffset;
    if (from < 0) return readRange(this.data, start, length).toString('latin1');
    return this.chunk.toString('latin1', from, from + length);
  }

  close(): void {
    this.chunks.return();
  }

  private refill(): number {
    const { value } = this.chunks.next();
    this.chunkOffset += this.length;
    this.chunk = value ?? NO_BYTES;
    this.length = this.chunk.length;
    this.index = 0;
    return value ? value[0] : END;
  }
}

export interface OutputToken {
  readonly offset: number;
  readonly text: string;
}

export function* tokensOf(data: Data, start = 0): Generator<OutputToken, void> {
  const cursor = new Cursor(data, start);
  try {
    while (cursor.skipBlanks() !== END) yield { offset: cursor.offset, text: cursor.finishToken() };
  } finally {
    cursor.close();
  }
}
