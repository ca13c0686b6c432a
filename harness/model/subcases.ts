import type { LineRule, SubcaseLayout } from './problem.ts';

/** A text and where its parts start. One more offset, the last, is where the last part ends. */
export interface Divided {
  readonly text: string;
  readonly starts: readonly number[];
}

export const ONE_LINE: LineRule = { kind: 'sum', constant: 1, inputFields: [], outputFields: [] };

export function countOfParts({ starts }: Divided): number {
  return starts.length - 1;
}

/** The parts from `first` up to, but not including, `end`. They count from 0. */
export function partsOf({ text, starts }: Divided, first: number, end: number = first + 1): string {
  return text.slice(starts[first], starts[end]);
}

/** Undefined if the input does not have the layout. */
export function divideInput(text: string, layout: SubcaseLayout): Divided | undefined {
  const { framing } = layout;
  const sentinel = fieldsAt(layout.sentinel, 0).join(' ');
  const contentEnd = text.trimEnd().length;
  const count = framing === 'count' ? Number(fieldsAt(text, 0).join(' ')) : Number.POSITIVE_INFINITY;
  let offset = framing === 'count' ? skipLines(text, 0, 1) : 0;
  const starts = [offset];
  while (starts.length <= count && offset < contentEnd) {
    const fields = fieldsAt(text, skipBlankLines(text, offset));
    if (framing === 'sentinel' && fields.join(' ') === sentinel) return { text, starts };
    const end = endOfPart(text, skipBlankLines(text, offset), layout.inputLines, fields);
    if (end === undefined || end <= offset) return undefined;
    offset = end;
    starts.push(offset);
  }
  const isWhole =
    framing === 'eof' || (framing === 'count' && starts.length - 1 === count && offset >= contentEnd);
  return isWhole ? { text, starts } : undefined;
}

/** As many parts as the text has in full, which for a wrong output may be fewer than the input has. */
export function divideOutput(text: string, input: Divided, layout: SubcaseLayout): Divided {
  const starts = [0];
  for (let part = 0; part < countOfParts(input); part++) {
    const inputFields = fieldsAt(input.text, skipBlankLines(input.text, input.starts[part]));
    const end = endOfPart(text, starts[part], layout.outputLines, inputFields);
    if (end === undefined) break;
    starts.push(end);
  }
  return { text, starts };
}

/** The part, from 0, that holds this offset. Past the last part, the count of parts. */
export function partAt({ starts }: Divided, offset: number): number {
  return starts.findLastIndex((start) => start <= offset);
}

export function partAtLine(divided: Divided, line: number): number {
  return partAt(divided, skipLines(divided.text, 0, line - 1));
}

/** A whole input, made of the text of `count` sub-cases. */
export function frameInput(parts: string, count: number, { framing, sentinel }: SubcaseLayout): string {
  if (framing === 'count') return `${count}\n${parts}`;
  return framing === 'sentinel' ? `${parts}${sentinel}\n` : parts;
}

function endOfPart(
  text: string,
  start: number,
  rule: LineRule,
  inputFields: readonly string[],
): number | undefined {
  if (rule.kind === 'blank') {
    if (start >= text.length) return undefined;
    let end = start;
    while (end < text.length && skipBlankLines(text, end) === end) end = skipLines(text, end, 1);
    return skipBlankLines(text, end);
  }
  if (rule.kind !== 'sum') return undefined;
  const outputFields = rule.outputFields.length > 0 ? fieldsAt(text, start) : [];
  const lines = [
    ...rule.inputFields.map((place) => Number(inputFields[place - 1])),
    ...rule.outputFields.map((place) => Number(outputFields[place - 1])),
  ].reduce((sum, value) => sum + Math.max(0, value), rule.constant);
  if (!Number.isInteger(lines)) return undefined;
  return lines === 0 || skipLines(text, start, lines - 1) < text.length
    ? skipLines(text, start, lines)
    : undefined;
}

function skipLines(text: string, start: number, lines: number): number {
  let offset = start;
  for (let left = lines; left > 0 && offset < text.length; left--)
    offset = text.indexOf('\n', offset) + 1 || text.length;
  return offset;
}

const BLANK_LINES = /(?:[ \t\r]*\n)*/y;

function skipBlankLines(text: string, start: number): number {
  BLANK_LINES.lastIndex = start;
  return start + (BLANK_LINES.exec(text)?.[0].length ?? 0);
}

/** The first few values of the line at `start`. */
function fieldsAt(text: string, start: number): string[] {
  return text
    .slice(start, skipLines(text, start, 1))
    .trim()
    .split(/\s+/, 16);
}
