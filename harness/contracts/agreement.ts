import { isFailure } from '../model/verdict.ts';
import type { CheckedReport, Disagreement } from './comparison.ts';
import type { JudgeReport } from './report.ts';

/** Adds where the solutions part ways. A case that a solution did not run says nothing about it. */
export function withAgreement<Report extends JudgeReport>(report: Report): Report & CheckedReport {
  const fates = new Map(report.caseNames.map((name) => [name, new Set<string>()]));
  const writers = new Map(report.caseNames.map((name) => [name, new Map<string, string[]>()]));
  for (const solution of report.solutions) {
    for (const { name, verdict, outputDigest } of solution.cases) {
      if (verdict !== 'SKIPPED') fates.get(name)?.add(isFailure(verdict) ? verdict : 'passed');
      if (outputDigest === undefined) continue;
      const sides = writers.get(name);
      if (!sides?.get(outputDigest)?.push(solution.name)) sides?.set(outputDigest, [solution.name]);
    }
  }
  const disagreements = [...writers].flatMap(([name, sides]): Disagreement[] =>
    sides.size > 1 ? [{ case: name, sides: [...sides.values()].sort((a, b) => b.length - a.length) }] : [],
  );
  const tellingCases = report.caseNames.filter((name) =>
    [fates, writers].some((kinds) => (kinds.get(name)?.size ?? 0) > 1),
  );
  return { ...report, tellingCases, disagreements };
}
