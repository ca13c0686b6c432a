import { type CaseResult, timeOf } from '../../model/result.ts';
import { formatKiB, formatMs } from '../../model/units.ts';
import { OUTCOME_NAMES } from '../../model/verdict.ts';
import { visible, visibleLines } from '../visible.ts';
import { paintOutcome, type Screen } from './screen.ts';
import { compilerLines } from './verdict.ts';

/** What follows a program's own output, or the compiler's message if there was no program. */
export function execLines(screen: Screen, run: Omit<CaseResult, 'name'> | string): string[] {
  if (typeof run === 'string')
    return [...compilerLines(screen, run), paintOutcome(screen, 'CE', OUTCOME_NAMES.CE)];
  const { verdict, message, memoryKiB, cpuMs, hints = [] } = run;
  const figures = [
    `${cpuMs === null ? 'wall time' : 'time'} ${formatMs(timeOf(run) ?? 0)}`,
    ...(memoryKiB === null ? [] : [`memory ${formatKiB(memoryKiB)}`]),
  ];
  const ending =
    verdict === 'UNCHECKED'
      ? []
      : [
          `${paintOutcome(screen, verdict, OUTCOME_NAMES[verdict])}: ${visibleLines(message ?? '').join('\n')}`,
        ];
  return [...hints.map((hint) => visible(hint.message)), ...ending, screen.paint.dim(figures.join(' · '))];
}
