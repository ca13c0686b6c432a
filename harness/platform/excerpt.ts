import { type Data, sizeOf } from '../model/data.ts';
import type { Excerpt } from '../model/result.ts';
import { readRange } from './data.ts';

const EXCERPT_BYTES = 2048;

export function excerptOf(data: Data): Excerpt {
  const bytes = sizeOf(data);
  const isCut = bytes > EXCERPT_BYTES;
  // As a stream, so that a character cut in two is left out.
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(readRange(data, 0, EXCERPT_BYTES), {
    stream: isCut,
  });
  return { text, bytes, isCut };
}

/** The last lines of a text, within a bounded length. */
export function endOf(text: string): string {
  const trimmed = text.trimEnd();
  return trimmed.length > EXCERPT_BYTES ? `…${trimmed.slice(-EXCERPT_BYTES)}` : trimmed;
}

/** A message from a program, within a bounded length. */
export function briefly(text: string): string {
  const trimmed = text.trim();
  return trimmed.length > 600 ? `${trimmed.slice(0, 600)}…` : trimmed;
}
