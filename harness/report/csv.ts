import type { ComparedSolution, CompareReport } from '../contracts/comparison.ts';
import { timeOf } from '../model/result.ts';
import { csvText } from './spreadsheet.ts';
import { faultText, firstFailure } from './words/agreement.ts';

type Value = string | number | null | undefined;

const COLUMNS: Readonly<Record<string, (solution: ComparedSolution, report: CompareReport) => Value>> = {
  solution: ({ name }) => name,
  language: ({ language }) => language,
  verdict: ({ verdict }) => verdict,
  score: ({ score }) => score,
  passed: ({ passed }) => passed,
  cases: (_, { caseNames }) => caseNames.length,
  'first failure': (solution) => firstFailure(solution)?.name,
  message: faultText,
  standing: ({ timing }) => timing?.verdict,
  'median ms': ({ timing }) => timing?.medianMs,
  rounds: ({ timing }) => timing?.rounds,
  ratio: ({ timing }) => timing?.ratio,
  'ratio low': ({ timing }) => timing?.interval?.[0],
  'ratio high': ({ timing }) => timing?.interval?.[1],
  'start-up ms per case': ({ timing }) => timing?.startUpMs,
  'slowest case ms': ({ slowestMs }) => slowestMs,
  'peak KiB': ({ peakMemoryKiB }) => peakMemoryKiB,
};

/** A row for each solution: its totals, then a verdict and a time for each case, and last its calls if they were counted. */
export function csvReport(report: CompareReport): string {
  const { caseNames, solutions } = report;
  const hasCalls = solutions.some(({ calls }) => calls !== undefined);
  const header = [
    ...Object.keys(COLUMNS),
    ...caseNames.flatMap((name) => [`${name} verdict`, `${name} ms`]),
    ...(hasCalls ? ['calls'] : []),
  ];
  const rows = solutions.map((solution) => [
    ...Object.values(COLUMNS).map((valueIn) => valueIn(solution, report)),
    ...caseNames.flatMap((_, place) => {
      const result = solution.cases[place];
      return [result?.verdict, result && timeOf(result)];
    }),
    ...(hasCalls ? [solution.calls?.total] : []),
  ]);
  return csvText([header, ...rows]);
}
