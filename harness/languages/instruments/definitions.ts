import { ANONYMOUS, type SourceFunction, type StackFrame } from '../../model/profile/recording.ts';
import { type StagedSources, textOf } from '../sources/staged-sources.ts';

/** Matches the start of a definition of the named function. It must have the `g` flag. */
export type DefinitionPattern = (name: string) => RegExp;

/** A name, a parameter list, perhaps a return type, exceptions or initialisers, and a brace: C, C++ and Java. */
export const BRACED_DEFINITION: DefinitionPattern = (name) =>
  new RegExp(
    `(?<![\\w.~])${literal(name)}\\s*\\((?:[^();{}]|\\([^();{}]*\\))*\\)(?:\\s*[-:\\w/][^;{}]{0,300})?\\s*\\{`,
    'g',
  );

export function literal(name: string): string {
  return name.replace(/[^\w\s]/g, '\\$&');
}

/** The variable in `auto dfs = [&]`, `let cost = |x|` or `Op add = (a, b) ->`. */
const NAMED_LAMBDA = /(\w+)\s*=\s*(?:\[[&=\w, ]*\]|(?:move\s*)?\||(?:\w+|\([\w, ]*\))\s*->\s)/;

/**
 * Line tables say which function a line is in, but not where that function starts. This finds the nearest definition
 * of its name at or above the line. One that a macro or the compiler wrote starts at the first line that is asked about.
 */
export function frameMaker(
  stage: StagedSources,
  pattern: DefinitionPattern,
): (name: string, file: string, line: number) => StackFrame {
  const definitions = new Map<string, SourceFunction[]>();
  return (name, file, line) => {
    const key = `${file}\0${name}`;
    const known = definitions.get(key) ?? definitionsOf(name, file, textOf(stage, file), pattern);
    if (known.length === 0) known.push({ name, file, line });
    definitions.set(key, known);
    return { function: known.findLast((one) => one.line <= line) ?? known[0], line };
  };
}

function definitionsOf(
  name: string,
  file: string,
  text: string,
  pattern: DefinitionPattern,
): SourceFunction[] {
  const lines = text.split('\n');
  return [...text.matchAll(pattern(name.split('::').at(-1) ?? name))].map(({ index }) => {
    const line = text.slice(0, index).split('\n').length;
    const variable = name === ANONYMOUS ? NAMED_LAMBDA.exec(lines[line - 1])?.[1] : undefined;
    return { name: variable ?? name, file, line };
  });
}
