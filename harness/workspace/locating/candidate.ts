import type { Problem } from '../../model/problem.ts';

/** A problem that a source file may belong to. */
export interface Candidate {
  readonly place: Pick<Problem, 'id' | 'folder' | 'sharedFolder' | 'cphFile'>;
  /** What the user would type to choose it. */
  readonly argument: string;
  readonly reason: string;
}

/** `a`, `a1` and `A-big` are named for `a`. `ab` is not, and `p10` is not named for `p1`. */
export function isNamedFor(name: string, stem: string): boolean {
  if (!name.toLowerCase().startsWith(stem.toLowerCase())) return false;
  return !(/\d$/.test(stem) ? /^[\p{L}\d]/u : /^\p{L}/u).test(name.slice(stem.length));
}
