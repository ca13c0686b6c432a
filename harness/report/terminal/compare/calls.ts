import type { CompareReport } from '../../../contracts/comparison.ts';
import { countOf } from '../../../model/units.ts';
import { visible } from '../../visible.ts';
import { CALLS_KEY, type CountedSolution, counted, formatCount, timeTexts } from '../../words/calls.ts';
import { paragraph } from '../paragraph.ts';
import type { Screen } from '../screen.ts';
import { nameColumn, tableLines } from '../table.ts';
import { keepEnds } from '../width.ts';

const MOST_FUNCTIONS = 5;

/** Each solution's calls beside its time, with its most called functions under it. */
export function callLines(screen: Screen, report: CompareReport): string[] {
  const { paint } = screen;
  const solutions = counted(report);
  if (solutions.length === 0) return [];
  const names = nameColumn(solutions.map(({ name }) => visible(name))).cells;
  const rows = solutions.flatMap((solution, index) => rowsOf(solution, names[index]));
  const column = (index: number): string[] => rows.map((row) => row[index] ?? '');
  return [
    '',
    `${paint.bold('Calls:')} summed over ${countOf(report.caseNames.length, 'case')}`,
    '',
    ...tableLines(screen, [
      { cells: column(0), shorten: keepEnds, leastWidth: 14 },
      ...['calls', 'time', 'per call'].map((title, index) => ({
        title,
        cells: column(index + 1),
        isNumeric: true,
      })),
    ]),
    ...paragraph(screen, CALLS_KEY, '  ').map((line) => paint.dim(line)),
  ];
}

function rowsOf(solution: CountedSolution, shortName: string): string[][] {
  const { total, functions } = solution.calls;
  const { time, perCall } = timeTexts(solution);
  const hidden = functions.length - MOST_FUNCTIONS;
  return [
    [shortName, formatCount(total), time, perCall],
    ...functions
      .slice(0, MOST_FUNCTIONS)
      .map(({ name, count }) => [`  ${visible(name)}`, formatCount(count)]),
    ...(hidden > 0 ? [[`  … and ${hidden} more`]] : []),
  ];
}
