import { isScalar, type ParsedNode, type Scalar } from 'yaml';
import { lineAround, quoted, type YamlSource } from './source.ts';

export const AS_TEXT = 'To mean it as text, put it in quotes, or on indented lines under "key: |".';

/** Keys whose text must be kept exactly. */
const CASE_TEXT_KEYS = ['input', 'output'];
/** Keys whose text means something line by line. */
const LINE_KEYS = ['format', 'constraints'];
/** Keys where a `#`, as in `Round #12`, is more likely text than a comment. */
const PROSE_KEYS = ['title', 'source', 'topic', 'name'];

/** A line of a block that is really the next key or the next case, indented too far. */
export const SWALLOWED_KEY = /^ *(?:- +(?:name|input|sample|generate)|output):(?: |$)/m;

interface Field {
  readonly source: YamlSource;
  readonly key: Scalar.Parsed;
  readonly value: Scalar.Parsed;
  /** The value as it is written in the file. */
  readonly written: string;
  /** How to write it instead. */
  readonly useBlock: string;
}

/** Refuses valid YAML that silently drops or joins part of what was typed. */
export function refuseMisreadText(source: YamlSource, key: Scalar.Parsed, value: ParsedNode | null): void {
  const isCaseText = CASE_TEXT_KEYS.includes(key.source);
  if (isCaseText && value === null) source.fail(key.range[0], `"${key.source}" has no value.`);
  const isLines = LINE_KEYS.includes(key.source);
  if (!isScalar(value) || !(isCaseText || isLines || PROSE_KEYS.includes(key.source))) return;
  const written = source.text.slice(value.range[0], value.range[1]);
  const useBlock = `Write "${key.source}: |" and the text on indented lines below it.`;
  const field = { source, key, value, written, useBlock };
  if (isCaseText) refuseMisreadCase(field);
  else if (isLines) refuseJoinedLines(field);
  else refuseCutProse(field);
}

function refuseMisreadCase(field: Field): void {
  const { source, key, value } = field;
  if (value.type === 'PLAIN') refuseCutText(field);
  refuseJoinedLines(field);
  refuseDroppedRows(field);
  if (value.value === '' && !value.type?.startsWith('QUOTE')) {
    source.fail(
      key.range[0],
      `"${key.source}" has no value. Write ${key.source}: "" for an empty one, or leave the key out.`,
    );
  }
  if (value.type === 'BLOCK_LITERAL') refuseSwallowedKey(field);
}

function refuseCutProse({ source, key, value }: Field): void {
  const comment = value.type === 'PLAIN' ? commentAfter(source.text, value) : undefined;
  if (comment !== undefined && /^#\S/.test(comment)) {
    source.fail(
      value.range[1],
      `YAML reads ${quoted(comment)} as a comment. Put the ${key.source} in quotes, or a space after the "#".`,
    );
  }
}

function refuseCutText({ source, key, value, useBlock }: Field): void {
  const before = /#.*/.exec(source.text.slice(key.range[1], value.range[0]));
  const comment = before?.[0] ?? commentAfter(source.text, value);
  if (comment === undefined) return;
  source.fail(
    before ? key.range[1] + before.index : value.range[1],
    `YAML reads ${quoted(comment)} as a comment, not as part of the ${key.source}. ${useBlock} ` +
      'A real comment can go on a line of its own.',
  );
}

function refuseJoinedLines({ source, key, value, written, useBlock }: Field): void {
  if (value.type === 'BLOCK_LITERAL') return;
  const rows = value.type === 'BLOCK_FOLDED' ? written.slice(written.indexOf('\n') + 1).trim() : written;
  // In double quotes, a backslash at the end of a line asks for the join.
  const unasked = value.type === 'QUOTE_DOUBLE' ? rows.replace(/\\./gs, '') : rows;
  if (unasked.includes('\n')) {
    source.fail(key.range[0], `YAML would join the lines of this ${key.source} into one. ${useBlock}`);
  }
}

/** A row that starts with `#` is a comment, unless it is indented as far as the first row of a block. */
function refuseDroppedRows({ source, key, value, useBlock }: Field): void {
  const following = /(?:[ \t]*\n)*([ \t]*)(#.*)/y;
  following.lastIndex = value.range[1];
  const match = following.exec(source.text);
  if (!match) return;
  const [, indent, comment] = match;
  const offset = following.lastIndex - comment.length;
  if (source.text[offset - indent.length - 1] !== '\n') return;
  const keyColumn = key.range[0] - lineAround(source.text, key.range[0]).start;
  const isQuoted = value.type === 'QUOTE_DOUBLE' || value.type === 'QUOTE_SINGLE';
  if (isQuoted || (indent.length <= keyColumn && !looksLikeRow(comment.trimEnd(), value.source))) return;
  const cure =
    value.type === 'PLAIN'
      ? useBlock
      : `Indent every row alike; if the first starts with blanks, write "${key.source}: |2" and indent by two.`;
  source.fail(
    offset,
    `YAML reads ${quoted(comment)} as a comment, not as a row of the ${key.source}. ${cure}`,
  );
}

/** Whether a comment looks like a row of a grid: it has no words, and is as wide as the row before it. */
function looksLikeRow(comment: string, textBefore: string): boolean {
  const rows = textBefore.trimEnd();
  const width = rows.length - rows.lastIndexOf('\n') - 1;
  return !/[a-z]{2}|[\u3040-\u9fff]/i.test(comment) && (width === 0 || width === comment.length);
}

function refuseSwallowedKey({ source, key, value, written }: Field): void {
  const match = SWALLOWED_KEY.exec(written);
  if (!match) return;
  source.fail(
    value.range[0] + match.index,
    `${quoted(match[0].trim())} is indented so far that it is part of the ${key.source} above. ` +
      `Move it left; if it does belong there, write the ${key.source} in double quotes.`,
  );
}

function commentAfter(text: string, value: Scalar.Parsed): string | undefined {
  const comment = /[ \t]*(#.*)/y;
  comment.lastIndex = value.range[1];
  return comment.exec(text)?.[1];
}
