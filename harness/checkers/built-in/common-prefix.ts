import { type Data, sizeOf } from '../../model/data.ts';
import { readRange } from '../../platform/data.ts';
import { Cursor, END, isBlank } from './cursor.ts';

const BLOCK_BYTES = 4096;

/**
 * Where a comparison by tokens has to begin: the end of the last whole token in the part that the two
 * have in common, which is found at the speed of memcmp. Undefined when they are identical.
 */
export function resumePoint(output: Data, answer: Data): number | undefined {
  if (Buffer.isBuffer(output) && Buffer.isBuffer(answer) && output.equals(answer)) return undefined;
  const common = commonBlocks(output, answer);
  if (common === sizeOf(output) && common === sizeOf(answer)) return undefined;
  return lastTokenEnd(answer, common);
}

/** The length of their common start, rounded down to a block unless one of them ends there. */
function commonBlocks(output: Data, answer: Data): number {
  const left = new Cursor(output);
  const right = new Cursor(answer);
  try {
    let step = Number.POSITIVE_INFINITY;
    while (left.peek() !== END && right.peek() !== END) {
      const length = Math.min(step, left.length - left.index, right.length - right.index);
      const { index } = right;
      if (left.chunk.compare(right.chunk, index, index + length, left.index, left.index + length) === 0) {
        left.index += length;
        right.index += length;
      } else if (length > BLOCK_BYTES) step = Math.max(BLOCK_BYTES, length >> 4);
      else break;
    }
    return left.offset;
  } finally {
    left.close();
    right.close();
  }
}

function lastTokenEnd(data: Data, before: number): number {
  let blankFollows = false;
  for (let end = before, length = BLOCK_BYTES; end > 0; length = 64 * BLOCK_BYTES) {
    const start = Math.max(0, end - length);
    const bytes = readRange(data, start, end - start);
    for (let index = bytes.length - 1; index >= 0; index--) {
      if (isBlank(bytes[index])) blankFollows = true;
      else if (blankFollows) return start + index + 1;
    }
    end = start;
  }
  return 0;
}
