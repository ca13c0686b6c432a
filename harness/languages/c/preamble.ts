import { withoutComments } from './tokens.ts';

const ALL_HEADERS = /^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h[>"]\s*$/;
const DIRECTIVE = /^\s*#\s*(\w+)/;
/** A line with its continuations. */
const LOGICAL_LINE = /(?:\\\r?\n|[^\n])*\n/g;
const LONGEST_PREAMBLE = 64 * 1024;

/** The preprocessor lines that a source has above `#include <bits/stdc++.h>`. */
export interface Preamble {
  /** Up to the line before the `#include`, without comments. Each line keeps its number. */
  readonly text: string;
  /** The names of its directives, such as `pragma`. */
  readonly directives: readonly string[];
  /**
   * The source for a build that has read the preamble and the header already. Of those lines only the pragmas
   * and their conditions are left: a precompiled header keeps macros, but not the options that a pragma sets.
   */
  readonly rest: string;
}

/** Undefined unless the header is included unconditionally, and before any code. */
export function preambleOf(source: string): Preamble | undefined {
  const head = withoutComments(source.slice(0, LONGEST_PREAMBLE)).replace(/^\xEF\xBB\xBF/, '   ');
  const lines = head.match(LOGICAL_LINE) ?? [];
  const end = lines.findIndex((line) => ALL_HEADERS.test(line));
  const above = lines.slice(0, end);
  if (end < 0 || above.some((line) => line.trim() && !DIRECTIVE.test(line))) return undefined;
  const directives = above.flatMap((line) => DIRECTIVE.exec(line)?.[1] ?? []);
  const count = (pattern: RegExp): number => directives.filter((name) => pattern.test(name)).length;
  if (count(/^if/) !== count(/^endif$/) || testsOwnMacro(above)) return undefined;
  const upToHeader = lines.slice(0, end + 1);
  const kept = upToHeader.map((line) =>
    /^\s*#\s*(pragma|if|el|endif)/.test(line) ? line : line.replace(/[^\n]/g, ''),
  );
  return {
    text: above.join('').replace(/[ \r]+$/gm, ''),
    directives,
    rest: kept.join('') + source.slice(upToHeader.join('').length),
  };
}

/** A condition around a pragma is read a second time, and might then come out otherwise. */
function testsOwnMacro(lines: readonly string[]): boolean {
  const macros = lines.flatMap((line) => /^\s*#\s*(?:define|undef)\s+(\w+)/.exec(line)?.[1] ?? []);
  const tested = lines
    .filter((line) => /^\s*#\s*(el)?if/.test(line))
    .flatMap((line) => line.match(/\w+/g) ?? []);
  return lines.some((line) => /^\s*#\s*pragma/.test(line)) && macros.some((macro) => tested.includes(macro));
}
