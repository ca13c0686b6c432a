import { createRequire } from 'node:module';

const NARROW = /^[ -~·…]*$/;
let measure: ((text: string) => number) | undefined;

/** In terminal columns. The library takes 10 ms to load, so it waits for text that needs it. */
export function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  measure ??= createRequire(import.meta.url)('string-width').default as (text: string) => number;
  return measure(text);
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - widthOf(text))) + text;
}

/** The start of a plain text, ending in … if it had to be cut. */
export function keepStart(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${fitting([...text], width - 1).join('')}…`;
}

/** The end of a plain text, starting with … if it had to be cut. */
export function keepEnd(text: string, width: number): string {
  return widthOf(text) <= width
    ? text
    : `…${fitting([...text].reverse(), width - 1)
        .reverse()
        .join('')}`;
}

function fitting(characters: readonly string[], width: number): string[] {
  let left = width;
  const end = characters.findIndex((character) => {
    left -= widthOf(character);
    return left < 0;
  });
  return characters.slice(0, end < 0 ? undefined : end);
}
