const COMMENT = /\/\/(?:\\\r?\n|[^\n])*|\/\*[\s\S]*?\*\//;
const RAW_STRING = /(?:u8|[uUL])?R"(?<mark>[^\s()\\]{0,16})\([\s\S]*?\)\k<mark>"/;
const QUOTED = /"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'/;
/** A number may hold quotes, as in 1'000'000. */
const WORD = /\d[\w']*|\w+/;

const TOKEN = new RegExp(
  [COMMENT, RAW_STRING, QUOTED, WORD, /\S/].map(({ source }) => source).join('|'),
  'g',
);

export interface CToken {
  readonly text: string;
  readonly index: number;
}

/** The words, literals and single marks of a C or C++ source, without its comments. */
export function tokensOf(text: string): CToken[] {
  return [...text.matchAll(TOKEN)].flatMap(({ 0: token, index }) =>
    isComment(token) ? [] : { text: token, index },
  );
}

/**
 * The same text at the same offsets, with spaces for its comments and raw strings. What then looks like a
 * preprocessor directive is one.
 */
export function withoutComments(text: string): string {
  return text.replace(TOKEN, (token) =>
    isComment(token) || /^\w*R"/.test(token) ? token.replace(/[^\n]/g, ' ') : token,
  );
}

export function lineAt(text: string, index: number): number {
  return text.slice(0, index).split('\n').length;
}

function isComment(token: string): boolean {
  return token.length > 1 && token.startsWith('/');
}
