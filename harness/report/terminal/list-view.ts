import type { ListedProblem, ProblemList } from '../../contracts/progress.ts';
import { formatMs } from '../../model/units.ts';
import { visible } from '../visible.ts';
import type { CommandLine } from './command-line.ts';
import { paintOutcome, type Screen } from './screen.ts';
import { tableLines } from './table.ts';
import { keepStart } from './width.ts';

export function listLines(screen: Screen, list: ProblemList, commandLine: CommandLine): string[] {
  const cells = (text: (problem: ListedProblem) => string): string[] => list.problems.map(text);
  const columns = [
    // An id has to be typed, so it stays whole.
    { title: 'problem', cells: cells(({ id }) => visible(id)) },
    {
      title: 'title',
      cells: cells(({ title, error }) => (error === null ? visible(title ?? '') : '(cannot be read)')),
      shorten: keepStart,
    },
    { title: 'topic', cells: cells(({ topic }) => visible(topic ?? '')), shorten: keepStart },
    {
      title: 'last',
      cells: cells(({ last }) =>
        last
          ? paintOutcome(
              screen,
              last.verdict,
              last.verdict === 'AC' && last.samplesOnly ? 'samples pass' : last.verdict,
            )
          : '',
      ),
    },
    {
      title: 'best',
      cells: cells(({ best }) => (best?.slowestMs == null ? '' : formatMs(best.slowestMs))),
      isNumeric: true,
    },
  ];
  return [...tableLines(screen, columns, ''), '', ...closingLines(list, commandLine)];
}

function closingLines({ workspace, problems }: ProblemList, commandLine: CommandLine): string[] {
  const isSolved = ({ best }: ListedProblem): boolean => best !== null;
  const next = problems.find((problem) => !isSolved(problem) && problem.error === null);
  return [
    workspace === null
      ? `Your verdicts are kept only in a workspace. To make one here:  ${commandLine('init')}`
      : `${problems.filter(isSolved).length} of ${problems.length} solved`,
    ...(next ? [`Next:  ${commandLine('show', next.id)}`] : []),
    `Help:  ${commandLine('help')}`,
  ];
}
