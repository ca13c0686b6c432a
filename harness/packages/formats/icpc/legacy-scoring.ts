import type { Group } from '../../../model/problem.ts';
import { type Notify, unsupported } from '../../draft.ts';
import type { Metadata } from './metadata.ts';
import { casesBelow, type TestGroup } from './test-groups.ts';

/** The default grader works on a tree of groups. This flattens it to a list whose scores add up. */
export function legacyGroups(group: TestGroup, metadata: Metadata, notify: Notify): Group[] {
  const ignoresSample = group.name === '' && group.settings.grader_flags?.includes('ignore_sample');
  const counted = group.groups.filter(
    (child) => casesBelow(child).length > 0 && !(ignoresSample && child.name === 'sample'),
  );
  const children = counted.map((child) => legacyGroups(child, metadata, notify));
  const neverRejected = children.filter((_, index) => isLenient(counted[index]));
  const parts = group.cases.length > 0 ? [[groupOfCases(group, metadata, notify)], ...children] : children;
  if (parts.length <= 1) return parts.flat();
  const mode = modeOf(group);
  if (mode === 'min' && parts.every((part) => part.length === 1 && part[0].scoring === 'all')) {
    const points = Math.min(...parts.map(([part]) => part.points));
    return [
      {
        name: group.name || 'data',
        points,
        scoring: 'all',
        needs: [],
        cases: parts.flatMap(([part]) => part.cases),
      },
    ];
  }
  const isAverage = mode === 'avg' && !metadata.validatorScores && group.cases.length === 0;
  if (mode !== 'sum' && !isAverage)
    throw unsupported(group.where, `scoring by the "${mode}" of several groups`);
  return parts.flatMap((part, index) => {
    const before = parts.slice(0, index).filter((other) => !neverRejected.includes(other));
    const earlier = stopsAtRejection(group) ? before.flat() : [];
    return part.map((child) => ({
      ...child,
      points: isAverage ? child.points / parts.length : child.points,
      needs: [...earlier.map(({ name }) => name), ...child.needs],
    }));
  });
}

function groupOfCases(
  group: TestGroup,
  { validatorScores, validatorMayScore }: Metadata,
  notify: Notify,
): Group {
  const { accept_score: worth = 1, reject_score: consolation = 0 } = group.settings;
  if (consolation !== 0) throw unsupported(group.where, 'a score for a rejected case (reject_score)');
  const mode = modeOf(group);
  const points = validatorScores ? upperBound(group) : mode === 'sum' ? worth * group.cases.length : worth;
  const common = { name: group.name, points, needs: [], cases: group.cases.map(({ name }) => name) };
  if (points === 0) return { ...common, scoring: 'all' };
  if (mode === 'min') return { ...common, scoring: validatorMayScore ? 'min' : 'all' };
  if (mode === 'avg' && validatorScores) throw unsupported(group.where, "averaging a validator's scores");
  if (stopsAtRejection(group)) {
    // A rejected group scores nothing, unless a flag has it accepted all the same.
    if (!validatorScores && !isLenient(group)) return { ...common, scoring: 'all' };
    notify(
      `${group.where}: the package stops this group at its first failing case. Here the later ones score too.`,
    );
  }
  return { ...common, scoring: mode === 'max' ? 'max' : 'sum' };
}

function upperBound(group: TestGroup): number {
  const { range, accept_score: worth } = group.settings;
  const bound = Number(range?.[1]);
  if (group.name === 'sample' && !group.own.range) return 0;
  if (Number.isFinite(bound)) return bound;
  if (worth !== undefined) return modeOf(group) === 'sum' ? worth * group.cases.length : worth;
  throw unsupported(group.where, 'a score with no upper bound (range)');
}

function modeOf({ settings }: TestGroup): string {
  return settings.grader_flags?.findLast((flag) => ['sum', 'avg', 'min', 'max'].includes(flag)) ?? 'sum';
}

/** By `always_accept` or `accept_if_any_accepted`. */
function isLenient({ settings }: TestGroup): boolean {
  return settings.grader_flags?.some((flag) => flag.includes('accept')) ?? false;
}

function stopsAtRejection({ settings }: TestGroup): boolean {
  return settings.on_reject !== 'continue';
}
