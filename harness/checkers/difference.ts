import { type Data, sizeOf } from '../model/data.ts';
import type { Difference, SplitLine } from '../model/result.ts';
import { chunksOf, readRange } from '../platform/data.ts';

const NEWLINE = 10;
const REACH_BYTES = 160;
const CONTEXT_LINES = 2;

/** The lines around two offsets, cut to a bounded length. */
export function differenceAt(
  output: Data,
  outputOffset: number,
  answer: Data,
  answerOffset: number,
): Difference {
  const expected = splitLineAt(answer, answerOffset);
  const received = splitLineAt(output, outputOffset);
  const shared = sharedStart(expected?.after ?? '', received?.after ?? '');
  const past = (line: SplitLine | null): SplitLine | null =>
    line && { before: line.before + shared, after: line.after.slice(shared.length) };
  return {
    line: lineAt(output, outputOffset),
    context: linesAbove(output, outputOffset),
    expected: past(expected),
    received: past(received),
  };
}

/** The offsets are those of tokens, and the spot to show is the first character in them that differs. */
function sharedStart(one: string, other: string): string {
  const [ones, others] = [[...one], [...other]];
  const length = ones.findIndex((character, index) => character !== others[index]);
  if (length >= 0) return ones.slice(0, length).join('');
  return one === other ? '' : one;
}

/** From 1. */
function lineAt(data: Data, offset: number): number {
  let line = 1;
  let left = offset;
  for (const chunk of chunksOf(data)) {
    line += newlinesIn(chunk.subarray(0, left));
    left -= chunk.length;
    if (left <= 0) break;
  }
  return line;
}

/** Counts four bytes at a time (SWAR). Bytewise, numbering a late line takes longer than the comparison itself. */
function newlinesIn(bytes: Buffer): number {
  const wordCount = bytes.byteOffset % 4 === 0 ? bytes.length >> 2 : 0;
  const words = new Int32Array(bytes.buffer, wordCount && bytes.byteOffset, wordCount);
  let count = 0;
  for (let index = 0; index < words.length; index++) {
    const zeroed = words[index] ^ 0x0a0a0a0a;
    const marks = ~(((zeroed & 0x7f7f7f7f) + 0x7f7f7f7f) | 0 | zeroed) & 0x80808080;
    count += Math.imul(marks >>> 7, 0x01010101) >>> 24;
  }
  for (let index = 4 * wordCount; index < bytes.length; index++) count += bytes[index] === NEWLINE ? 1 : 0;
  return count;
}

function splitLineAt(data: Data, offset: number): SplitLine | null {
  const spot = characterStart(data, offset);
  const start = characterStart(data, Math.max(0, spot - REACH_BYTES));
  const end = characterStart(data, spot + REACH_BYTES);
  const earlier = readRange(data, start, spot - start)
    .toString()
    .split('\n');
  const later = readRange(data, spot, end - spot)
    .toString()
    .split('\n');
  const before = `${earlier.length === 1 && start > 0 ? '…' : ''}${earlier.at(-1)}`;
  const after = `${later[0]}${later.length === 1 && end < sizeOf(data) ? '…' : ''}`;
  return before === '' && offset >= sizeOf(data) ? null : { before, after };
}

function linesAbove(data: Data, offset: number): string[] {
  const start = Math.max(0, offset - (CONTEXT_LINES + 1) * REACH_BYTES);
  const lines = readRange(data, start, offset - start)
    .toString()
    .split('\n');
  return lines.slice(start > 0 ? 1 : 0, -1).slice(-CONTEXT_LINES);
}

/** Steps back over UTF-8 continuation bytes. */
function characterStart(data: Data, offset: number): number {
  let start = offset;
  while (start > 0 && offset - start < 3 && readRange(data, start, 1)[0] >> 6 === 0b10) start--;
  return start;
}
