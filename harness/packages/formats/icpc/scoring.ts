import { UsageError } from '../../../model/errors.ts';
import type { Group } from '../../../model/problem.ts';
import { type Notify, unsupported } from '../../draft.ts';
import { legacyGroups } from './legacy-scoring.ts';
import type { Metadata } from './metadata.ts';
import { casesBelow, groupsBelow, type TestGroup } from './test-groups.ts';

/** The settings files decide which scheme holds, since drafts of the current format still used the old one. */
export function scoredGroups(data: TestGroup, metadata: Metadata, notify: Notify): Group[] {
  const all = groupsBelow(data);
  if (!metadata.isScored) {
    const lenient = all.find(({ own }) => own.grader_flags?.some((flag) => flag.includes('accept')));
    if (lenient) throw unsupported(lenient.where, 'accepting a solution that fails a case (grader_flags)');
    return [];
  }
  const withdrawn = all.find(({ own }) => own.scoring !== undefined);
  if (withdrawn) throw unsupported(withdrawn.where, 'the key "scoring" of an early draft of the format');
  const usesOldKeys = all.some(({ own }) => own.grader_flags || own.range || own.accept_score !== undefined);
  const groups =
    metadata.isLegacy || usesOldKeys ? legacyGroups(data, metadata, notify) : currentGroups(data);
  const needed = new Set(groups.flatMap(({ needs }) => needs));
  return groups.filter(({ name, points }) => name !== 'sample' || points > 0 || needed.has(name));
}

/** A group's `range` may be inherited, and so the groups' own maxima may add up to more than anyone can score. */
export function highestAllowedScore(data: TestGroup): number {
  const secret = data.groups.find(({ name }) => name === 'secret');
  const bound = Number(data.own.range?.[1] ?? secret?.own.range?.[1]);
  return Number.isFinite(bound) ? bound : Infinity;
}

function currentGroups(data: TestGroup): Group[] {
  const [sample, secret] = ['sample', 'secret'].map((name) =>
    data.groups.find((group) => group.name === name),
  );
  if (!secret) throw new UsageError(`${data.where}: a scored problem needs data/secret`);
  const samples = sample && casesBelow(sample).length > 0 ? [groupOf(sample, 0, 'pass-fail', [])] : [];
  const needsOf = ({ own }: TestGroup) =>
    (own.require_pass ?? []).filter((name) => name !== 'sample' || samples.length > 0);
  const { max_score: total = 100, score_aggregation: aggregation = 'sum' } = secret.own;
  const subtasks = secret.groups.filter(({ settingsFile }) => settingsFile);
  if (subtasks.length === 0 || aggregation === 'pass-fail') {
    return [...samples, groupOf(secret, total, aggregation, needsOf(secret))];
  }
  if (aggregation === 'min') throw unsupported(secret.where, 'scoring by the worst of several groups');
  if (subtasks.flatMap(casesBelow).length < casesBelow(secret).length) {
    throw new UsageError(`${secret.where}: data/secret holds both groups and cases that are in no group`);
  }
  const groups = subtasks.map((group) => {
    const { max_score = 'unbounded', score_aggregation = 'pass-fail' } = group.own;
    return groupOf(group, max_score, score_aggregation, [...needsOf(secret), ...needsOf(group)]);
  });
  return [...samples, ...groups];
}

function groupOf(
  group: TestGroup,
  points: number | 'unbounded',
  aggregation: 'pass-fail' | 'sum' | 'min',
  needs: readonly string[],
): Group {
  if (points === 'unbounded') throw unsupported(group.where, 'a score with no upper bound (max_score)');
  const scoring = aggregation === 'pass-fail' ? 'all' : aggregation;
  return { name: group.name, points, scoring, needs, cases: casesBelow(group).map(({ name }) => name) };
}
