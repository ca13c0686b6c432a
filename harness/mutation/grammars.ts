import { CPP } from './cpp.ts';
import type { Grammar } from './mutation.ts';
import { PYTHON } from './python.ts';
import { TYPESCRIPT } from './typescript.ts';

const BY_LANGUAGE_ID = new Map([
  ['c', CPP],
  ['cpp', CPP],
  ['javascript', TYPESCRIPT],
  ['typescript', TYPESCRIPT],
  ['python', PYTHON],
  ['pypy', PYTHON],
]);

/** Undefined for a language that cannot be mutated. */
export function grammarOf(languageId: string): Grammar | undefined {
  return BY_LANGUAGE_ID.get(languageId);
}
