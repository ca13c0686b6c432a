import type { YAMLError } from 'yaml';
import { AS_TEXT } from './misread-text.ts';
import { lineAround, quoted } from './source.ts';

const INDENTATION =
  'Keys of one entry start in the same column, each followed by ": ". Text of several lines goes under "key: |", ' +
  'indented further; if its first row starts with blanks, write "key: |2".';

/** Turns the parser's error into advice on what to change in that line. */
export function explainSyntaxError(text: string, error: YAMLError): [offset: number, message: string] {
  const offset = Math.min(error.pos[0], Math.max(0, text.trimEnd().length - 1));
  const { line, start } = lineAround(text, offset);
  const lookalike = /^[ -]*\w+：|^[ -]*(\w+:)?[\u00a0\u3000]/m.exec(text.slice(0, start + line.length));
  if (lookalike) {
    const what = lookalike[0].endsWith('：')
      ? 'a full-width colon. Type ": "'
      : 'a special blank. Type spaces';
    return [lookalike.index, `this line has ${what} in its place.`];
  }
  if (error.code === 'MISSING_CHAR' && /quote/.test(error.message)) {
    const opening = text.lastIndexOf(error.message.includes('"') ? '"' : "'", offset);
    return [Math.max(0, opening), `a quote is opened and not closed. ${AS_TEXT}`];
  }
  return [offset, explain(error, line)];
}

function explain({ code, message }: YAMLError, line: string): string {
  if (line.startsWith('```')) return 'this line is a Markdown fence, which is no part of YAML. Remove it.';
  if (/^ *- +\|.*\|/.test(line))
    return 'YAML reads a leading "|" as the start of a block. Put the constraint in quotes, or write len(s) or abs(x).';
  if (code === 'MULTIPLE_DOCS') return 'a second YAML document starts here. Remove the "---" line.';
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return 'YAML cannot be indented with tabs. Use spaces.';
  if (code === 'BAD_DQ_ESCAPE') {
    return 'in double quotes a backslash starts an escape. Write it twice, or use single quotes.';
  }
  if (code === 'RESOURCE_EXHAUSTION') return `this is nested too deeply. ${AS_TEXT}`;
  const hasOddValue =
    /^[ -]*\w+: +([-?|>@`%,&*![\]{}"']|.*:( |$))/.test(line) && !/: +\|[-+\d]* *$/.test(line);
  const reason = message.length > 80 ? `${message.slice(0, 80)}…` : message;
  return `YAML cannot read ${quoted(line.trim())} (${quoted(reason).slice(1, -1)}). ${hasOddValue ? AS_TEXT : INDENTATION}`;
}
