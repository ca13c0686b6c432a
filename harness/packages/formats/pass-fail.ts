import type { Draft } from '../draft.ts';

/** Hydro and Luogu give every problem points. An export of one that has none says so in its settings file. */
export const PASS_FAIL_COMMENT = '# Pass or fail: the problem has no points of its own.';

/** Drops the points again, unless subtasks have been added since. */
export function withoutAddedPoints(draft: Draft, settings: string): Draft {
  if (!settings.includes(PASS_FAIL_COMMENT) || draft.groups?.length !== 1) return draft;
  return { ...draft, groups: [], cases: draft.cases.map((test) => ({ ...test, points: undefined })) };
}
