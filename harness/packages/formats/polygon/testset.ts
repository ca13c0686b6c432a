import { UsageError } from '../../../model/errors.ts';
import type { Group } from '../../../model/problem.ts';
import { totalOf } from '../../../model/scoring.ts';
import type { DraftCase } from '../../draft.ts';
import { dataOf, type Folder, fileAt } from '../../package/tree.ts';
import type { Testset } from './problem-xml.ts';

/** Validators get `--testset` and `--group`, as on Polygon. So does the checker, if it `takesGroup`. */
export function readTestset(
  folder: Folder,
  testset: Testset,
  takesGroup: boolean,
): { cases: DraftCase[]; groups: Group[] } {
  const {
    tests: { test: tests },
    'test-count': count = tests.length,
  } = testset;
  if (count !== tests.length) {
    throw new UsageError(`${folder.path}: problem.xml counts ${count} tests, but lists ${tests.length}`);
  }
  const argsFor = (group?: string) => [
    '--testset',
    testset.name ?? 'tests',
    ...(group ? ['--group', group] : []),
  ];
  const declared = testset.groups?.group ?? [];
  const isScored = [...tests, ...declared].some(({ points }) => points);
  const ruleOf = (id?: string) => declared.find(({ name }) => name === id);
  const isSummed = (id?: string) => ruleOf(id)?.['points-policy'] !== 'complete-group';
  const cases = tests.map((test, index) => ({
    ...caseAt(folder, testset, index + 1, test.sample === 'true'),
    validatorArgs: argsFor(test.group),
    checkerArgs: takesGroup ? argsFor(test.group) : undefined,
    points: isScored && isSummed(test.group) ? (test.points ?? 0) : undefined,
  }));
  const ids = isScored ? [...new Set(tests.map(({ group }) => group))] : [];
  const groups = ids.map((id): Group => {
    const total = totalOf(tests.map(({ group, points = 0 }) => (group === id ? points : 0)));
    const needs = (ruleOf(id)?.dependencies?.dependency ?? []).filter(({ group }) => ids.includes(group));
    return {
      name: groupName(id),
      points: isSummed(id) ? total : ruleOf(id)?.points || total,
      scoring: isSummed(id) ? 'sum' : 'min',
      needs: needs.map(({ group }) => groupName(group)),
      cases: cases.filter((_, index) => tests[index].group === id).map(({ name }) => name),
    };
  });
  return { cases, groups };
}

function groupName(id = 'tests'): string {
  return /^\d/.test(id) ? `group${id}` : id;
}

function caseAt(folder: Folder, testset: Testset, number: number, sample: boolean): DraftCase {
  const pathBy = (pattern: string) =>
    pattern.replace(/%0?(\d?)d/, (_, width) => String(number).padStart(Number(width), '0'));
  const inputPath = pathBy(testset['input-path-pattern']);
  const input = fileAt(folder, inputPath);
  if (!input) {
    throw new UsageError(
      `${folder.path} lacks the test ${inputPath}. Download the full package from Polygon, which holds the generated tests`,
    );
  }
  const answer = fileAt(folder, pathBy(testset['answer-path-pattern'] ?? ''));
  const name = `${sample ? 'sample' : 'tests'}/${String(number).padStart(2, '0')}`;
  return { name, sample, input: dataOf(input), answer: answer && dataOf(answer) };
}
