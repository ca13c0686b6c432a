import type { SolutionInfo } from '../../contracts/events.ts';
import { visible } from '../visible.ts';
import type { Screen } from './screen.ts';

/** Where the build was lenient, and the compiler's warnings. */
export function remarkLines(
  { paint }: Screen,
  { notes = [], warnings = [] }: Pick<SolutionInfo, 'notes' | 'warnings'>,
): string[] {
  return [
    ...notes.map((note) => `  ${paint.dim('note')}     ${visible(note)}`),
    ...warnings.map((warning) => `  ${paint.yellow('warning')}  ${visible(warning)}`),
  ];
}
