import { BUILT_IN_CHECKERS, type BuiltInChecker } from '../../model/problem.ts';

/** The built-in comparison that does what testlib's checker of this name does. */
export function standardChecker(name: string): BuiltInChecker | undefined {
  return BUILT_IN_CHECKERS.find((known) => known === name && /cmp|yesno/.test(name));
}
