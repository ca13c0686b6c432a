import type { StrengthFinding } from '../../contracts/strength-report.ts';
import type { Group, Problem } from '../../model/problem.ts';
import { maxScoreOf, totalOf } from '../../model/scoring.ts';
import { countOf, listOf } from '../../model/units.ts';
import { editCommand, type StrengthContext } from './context.ts';

const FULL_SCORE = 100;

/** Points that do not add up, and cases that earn none. */
export function groupFindings(context: StrengthContext): StrengthFinding[] {
  const { problem } = context.engine;
  if (problem.groups.length === 0) return [];
  const command = editCommand(context);
  const sums = [totalComplaint(problem), ...problem.groups.map((group) => groupComplaint(problem, group))];
  const ungrouped = ungroupedComplaint(problem);
  return [
    ...sums.flatMap((message) => (message ? { code: 'points-sum' as const, message, command } : [])),
    ...(ungrouped ? [{ code: 'case-in-no-group' as const, message: ungrouped, command }] : []),
  ];
}

function totalComplaint(problem: Problem): string | undefined {
  const total = maxScoreOf(problem);
  const wanted = problem.maxScore ?? FULL_SCORE;
  if (total === wanted) return undefined;
  const parts = problem.groups.map(({ name, points }) => `${name} ${totalOf([points])}`);
  return `The groups' points add up to ${total}, not ${wanted}: ${listOf(parts, 8)}.`;
}

/** Cases that state no points share what is left, so with any of those only too high a sum is wrong. */
function groupComplaint({ cases }: Problem, group: Group): string | undefined {
  if (group.scoring !== 'sum') return undefined;
  const members = new Set(group.cases);
  const stated = cases.flatMap(({ name, points }) => (members.has(name) ? (points ?? []) : []));
  const total = totalOf(stated);
  const points = totalOf([group.points]);
  const addsUp = stated.length === members.size ? total === points : total <= points;
  return addsUp
    ? undefined
    : `The group ${group.name} is worth ${points} points, but its cases add up to ${total}.`;
}

/** By custom a sample earns nothing, so it needs no group. */
function ungroupedComplaint({ cases, groups }: Problem): string | undefined {
  const grouped = new Set(groups.flatMap((group) => group.cases));
  const names = cases.filter(({ name, sample }) => !sample && !grouped.has(name)).map(({ name }) => name);
  if (names.length === 0) return undefined;
  const count = `${countOf(names.length, 'case')} ${names.length === 1 ? 'is' : 'are'}`;
  return `${count} in no group, so a failure there costs no points: ${listOf(names)}. List each under a group's "cases".`;
}
