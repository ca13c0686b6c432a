import type { CompareReport } from '../../../contracts/comparison.ts';
import type { Race, SpeedVerdict } from '../../../model/statistics/timing.ts';
import { formatKiB, formatMs } from '../../../model/units.ts';
import { visible } from '../../visible.ts';
import {
  cautions,
  conclusionText,
  formatRatio,
  formatShare,
  intervalText,
  methodText,
  type RankedSolution,
  ranking,
  startUpText,
} from '../../words/speed.ts';
import { paragraph } from '../paragraph.ts';
import type { Screen } from '../screen.ts';
import { type Column, nameColumn, tableLines } from '../table.ts';

/** The ranking, how to read it, and what it comes to. */
export function speedLines(screen: Screen, report: CompareReport): string[] {
  const { race } = report;
  const { paint } = screen;
  return [
    ...(race ? ['', ...rankingLines(screen, report, race)] : []),
    '',
    ...paragraph(screen, conclusionText(report)).map((line) => paint.bold(line)),
    ...cautions(report).flatMap((caution) =>
      paragraph(screen, caution, 'Note: ').map((line) => line.replace(/^Note:/, paint.yellow('Note:'))),
    ),
  ];
}

function rankingLines(screen: Screen, report: CompareReport, race: Race): string[] {
  const { paint } = screen;
  const ranked = ranking(report);
  const figures = (title: string, text: (solution: RankedSolution) => string): Column => ({
    title,
    cells: ranked.map(text),
    isNumeric: true,
  });
  const colours: Record<SpeedVerdict, (text: string) => string> = {
    baseline: paint.dim,
    faster: paint.green,
    slower: paint.red,
    tie: paint.yellow,
    unsure: paint.yellow,
  };
  const verdicts = ranked.map(({ timing: { verdict, ratio } }) =>
    colours[verdict](verdict === 'baseline' ? verdict : `${verdict.padEnd(6)} ${formatRatio(ratio)}×`),
  );
  const columns = [
    nameColumn(ranked.map(({ name }) => visible(name))),
    figures('time', ({ timing }) => formatMs(timing.medianMs)),
    figures('start', ({ timing }) => startUpText(timing, race)),
    { title: 'ratio', cells: verdicts },
    figures('95%', ({ timing }) => intervalText(timing)),
    figures('peak', ({ peakMemoryKiB }) => (peakMemoryKiB === null ? '-' : formatKiB(peakMemoryKiB))),
    figures('limit', ({ limitShare }) => formatShare(limitShare)),
  ];
  const key = `start: the part of the time that an empty program would take too. ratio: its time over that of ${race.baseline}. 95%: where the true ratio lies. limit: the slowest case, as a share of the time limit.`;
  return [
    ...paragraph(screen, methodText(report, race), 'Speed: ').map((line) =>
      line.replace(/^Speed:/, paint.bold('Speed:')),
    ),
    '',
    ...tableLines(screen, columns),
    ...paragraph(screen, key, '  ').map((line) => paint.dim(line)),
  ];
}
