import { CR, type Cursor, isBlank, isInToken, LF } from './cursor.ts';

// Fast paths within the current chunks. They skip only what surely matches, and leave the rest to the comparison.

/** Moves past equal text, to just after a blank. With `trimsLines`, blanks before a newline are passed too. */
export function fastSkipText(output: Cursor, answer: Cursor, trimsLines: boolean): void {
  const { chunk: left, length: leftLength } = output;
  const { chunk: right, length: rightLength } = answer;
  let leftIndex = output.index;
  let rightIndex = answer.index;
  for (;;) {
    const start = leftIndex;
    const shift = rightIndex - leftIndex;
    const limit = Math.min(leftLength, rightLength - shift);
    while (leftIndex < limit && left[leftIndex] === right[leftIndex + shift]) leftIndex++;
    let end = leftIndex;
    rightIndex = leftIndex + shift;
    while (leftIndex < leftLength && isTrailing(left[leftIndex])) leftIndex++;
    while (rightIndex < rightLength && isTrailing(right[rightIndex])) rightIndex++;
    const inChunks = leftIndex < leftLength && rightIndex < rightLength;
    if (trimsLines && inChunks && left[leftIndex++] === LF && right[rightIndex++] === LF) continue;
    while (end > start && !isBlank(left[end - 1])) end--;
    output.index = end;
    answer.index = end + shift;
    return;
  }
}

function isTrailing(byte: number): boolean {
  return byte === 32 || byte === CR;
}

/** Moves past the equal bytes of one token. */
export function fastSkipToken(output: Cursor, answer: Cursor): void {
  const { chunk: left, index: leftStart } = output;
  const { chunk: right, index: rightStart } = answer;
  const most = Math.min(output.length - leftStart, answer.length - rightStart);
  let count = 0;
  while (count < most && left[leftStart + count] === right[rightStart + count]) {
    if (!isInToken(left[leftStart + count])) break;
    count++;
  }
  output.index += count;
  answer.index += count;
}
