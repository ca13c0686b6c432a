import type { StackFrame } from '../../model/profile/recording.ts';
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

/**
 * Line tables say which function a line is in, but not where that function starts. This finds the nearest definition
 * of its name at or above the line. A function that has none, as one written by a macro, starts at line 1.
 */
export function frameMaker(
  stage: StagedSources,
  pattern: DefinitionPattern,
): (name: string, file: string, line: number) => StackFrame {
  const definitions = new Map<string, number[]>();
  return (name, file, line) => {
    const key = `${file}\0${name}`;
    const unqualified = name.split(/::|\./).at(-1) ?? name;
    const starts = definitions.get(key) ?? linesMatching(textOf(stage, file), pattern(unqualified));
    definitions.set(key, starts);
    return { function: { name, file, line: starts.findLast((start) => start <= line) ?? 1 }, line };
  };
}

function linesMatching(text: string, pattern: RegExp): number[] {
  return [...text.matchAll(pattern)].map(({ index }) => text.slice(0, index).split('\n').length);
}
