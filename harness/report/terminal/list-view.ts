import type { ListedProblem, ProblemList } from '../../contracts/progress.ts';
import { formatMs } from '../../model/units.ts';
import { visible } from '../visible.ts';
import { fitColumns } from './columns.ts';
import type { CommandLine } from './command-line.ts';
import { paintOutcome, type Screen } from './screen.ts';
import { keepStart, padEnd, widthOf } from './width.ts';

const LAST_COLUMNS = 4;
const BEST_COLUMNS = 7;
const GAP = '  ';

export function listLines(screen: Screen, list: ProblemList, commandLine: CommandLine): string[] {
  const { problems } = list;
  const texts = problems.map(({ id, title, topic, error }) =>
    [id, error === null ? (title ?? '') : '(cannot be read)', topic ?? ''].map(visible),
  );
  const heads = ['problem', 'title', 'topic'];
  const widths = fitted([heads, ...texts], screen.columns - LAST_COLUMNS - BEST_COLUMNS - 4 * GAP.length);
  const row = (cells: readonly string[], last: string, best: string): string =>
    [
      ...widths.map((width, column) => padEnd(keepStart(cells[column], width), width)),
      last,
      best.padStart(BEST_COLUMNS),
    ]
      .join(GAP)
      .trimEnd();
  return [
    screen.paint.dim(row(heads, 'last', 'best')),
    ...problems.map(({ last, best }, place) =>
      row(
        texts[place],
        last ? paintOutcome(screen, last.verdict, last.verdict.padEnd(LAST_COLUMNS)) : '',
        best?.slowestMs == null ? '' : formatMs(best.slowestMs),
      ),
    ),
    '',
    ...closingLines(list, commandLine),
  ];
}

/** An id has to be typed, so it stays whole. */
function fitted(rows: readonly (readonly string[])[], room: number): number[] {
  const [id, title, topic] = [0, 1, 2].map((column) =>
    rows.reduce((widest, cells) => Math.max(widest, widthOf(cells[column])), 0),
  );
  return [id, ...fitColumns([title, topic], room - id)];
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
