export interface Token {
  readonly text: string;
  /** From 1. */
  readonly line: number;
}

/** The words that give a program its shape, in any of the languages. Every other word may have been renamed. */
const KEYWORDS = new Set(
  (
    'if else elif for while do repeat until loop switch match case break continue return yield try catch ' +
    'def fn func fun function lambda class struct new in and or not'
  ).split(' '),
);

const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/.source;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/u.source;
const NUMBER = /\d[\w.]*/.source;
/** What starts with `#` is a comment in some languages, and a directive that everyone copies in others. */
const HASH_LINE = /#.*/.source;
const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/.source;

/** A source without what renaming and reformatting change: names, comments, strings, spacing and optional marks. */
export function tokensOf(source: string, hasSlashComments: boolean): Token[] {
  const dropped = [HASH_LINE, ...(hasSlashComments ? [SLASH_COMMENT] : []), '[{};]'].join('|');
  const pattern = new RegExp(`(${dropped}|\\s+)|(${STRING})|(${WORD})|${NUMBER}|\\S`, 'gu');
  const tokens: Token[] = [];
  let line = 1;
  for (const [text, blank, string, word] of source.matchAll(pattern)) {
    if (blank) line += text.split('\n').length - 1;
    else tokens.push({ text: string ? 'STRING' : word && !KEYWORDS.has(word) ? 'NAME' : text, line });
  }
  return tokens;
}
