import type { CheckedReport } from '../../contracts/comparison.ts';
import type { SolutionReport } from '../../contracts/report.ts';
import type { CaseResult } from '../../model/result.ts';
import { listOf } from '../../model/units.ts';
import { isFailure } from '../../model/verdict.ts';

export function firstFailure({ cases }: SolutionReport): CaseResult | undefined {
  return cases.find(({ verdict }) => isFailure(verdict));
}

/** The line of a compiler's words, or of a failed case's message, that best says what is wrong. */
export function faultText(solution: SolutionReport): string {
  const lines = (solution.message ?? firstFailure(solution)?.message ?? '').split('\n');
  return lines.find((line) => /error/i.test(line)) ?? lines[0];
}

/** A sentence for each way in which the solutions divide, however many cases divide them so. */
export function disagreementTexts({ disagreements }: CheckedReport): string[] {
  const splits = new Map<string, { sides: string; cases: string[] }>();
  for (const { case: name, sides } of disagreements) {
    const key = JSON.stringify(sides);
    const named = sides.slice(0, 4).map((side) => listOf(side));
    const rest = sides.length > 4 ? [`${sides.length - 4} more outputs`] : [];
    if (!splits.get(key)?.cases.push(name))
      splits.set(key, { sides: [...named, ...rest].join(' ≠ '), cases: [name] });
  }
  return [...splits.values()].map(({ cases, sides }) => `On ${listOf(cases)}: ${sides}`);
}
