import wrapAnsi from 'wrap-ansi';
import { visibleLines } from '../visible.ts';
import type { Screen } from './screen.ts';

/** A message made safe and folded to the screen. `lead` starts its first line, and sets the indent of the rest. */
export function paragraph({ columns }: Screen, message: string, lead = ''): string[] {
  const room = columns - lead.length;
  return visibleLines(message)
    .flatMap((line) => (line.startsWith(' ') ? line : wrapAnsi(line, room).split('\n')))
    .map((line, index) => (index === 0 ? lead : ' '.repeat(lead.length)) + line);
}
