import type {
  CaseResult,
  Difference,
  Excerpt,
  Explanation,
  SplitLine,
  Utterance,
} from '../../model/result.ts';
import { formatBytes } from '../../model/units.ts';
import { visible, visibleData, visibleLines } from '../visible.ts';
import { headLines } from '../words/case.ts';
import { replayLines } from './replay.ts';
import type { Screen } from './screen.ts';
import { keepEnd, keepStart, widthOf } from './width.ts';

const INDENT = '      ';
const LABEL_COLUMNS = 10;
const EXCERPT_LINES = 8;
const STDERR_LINES = 12;
const DIALOGUE_LINES = 10;

/** What to show under a case's own line. */
export function detailLines(screen: Screen, result: CaseResult, inputLines = EXCERPT_LINES): string[] {
  const { input, difference, output, answer, stderr, dialogue, explanation } = result.detail ?? {};
  const room = roomOn(screen);
  return [
    ...headLines(result).map((line) => INDENT + line),
    ...(input ? excerptLines(screen, 'input', input, inputLines) : []),
    ...(difference ? differenceLines(screen, difference) : []),
    ...(answer ? excerptLines(screen, 'expected', answer) : []),
    ...(output ? excerptLines(screen, 'received', output) : []),
    ...(dialogue ? dialogueLines(screen, dialogue) : []),
    ...(explanation ? explanationLines(screen, explanation) : []),
    ...(stderr
      ? labelled(
          screen,
          'stderr',
          lastOf(visibleLines(stderr), STDERR_LINES).map((line) => keepStart(line, 2 * room)),
        )
      : []),
  ];
}

export function excerptLines(
  screen: Screen,
  label: string,
  { text, bytes, isCut }: Excerpt,
  mostLines = EXCERPT_LINES,
): string[] {
  if (bytes === 0) return labelled(screen, label, [screen.paint.dim('(empty)')]);
  const lines = text.replace(/\n$/, '').split('\n');
  const shown = lines.slice(0, mostLines).map((line) => keepStart(visibleData(line), roomOn(screen)));
  const rest = isCut || lines.length > mostLines ? [screen.paint.dim(`… ${formatBytes(bytes)} in all`)] : [];
  return labelled(screen, label, [...shown, ...rest]);
}

function differenceLines(screen: Screen, { context, expected, received }: Difference): string[] {
  const room = roomOn(screen);
  const [wanted, got] = [expected, received].map((line) => line && aroundSpot(line, room));
  const ended = (what: string): string => screen.paint.dim(`(the ${what} ends here)`);
  const shown = (line: SplitLine, colour: (text: string) => string): string =>
    line.before + colour(line.after) || screen.paint.dim('(an empty line)');
  return [
    ...labelled(
      screen,
      'after',
      context.map((line) => screen.paint.dim(keepStart(visibleData(line), room))),
    ),
    ...labelled(screen, 'expected', [wanted ? shown(wanted, screen.paint.green) : ended('answer')]),
    ...labelled(screen, 'received', [got ? shown(got, screen.paint.red) : ended('output')]),
    ...labelled(screen, '', got && wanted ? [`${' '.repeat(widthOf(got.before))}^`] : []),
  ];
}

function aroundSpot({ before, after }: SplitLine, room: number): SplitLine {
  const rest = visibleData(after);
  const start = keepEnd(
    after ? visible(before) : visibleData(before),
    Math.max(room >> 1, room - 1 - widthOf(rest)),
  );
  return { before: start, after: keepStart(rest, room - widthOf(start)) };
}

function dialogueLines(screen: Screen, dialogue: readonly Utterance[]): string[] {
  const lines = dialogue.flatMap(({ from, text }) =>
    text
      .replace(/\n$/, '')
      .split('\n')
      .map((line) =>
        keepStart(`${from === 'solution' ? 'you  ' : 'judge'}  ${visibleData(line)}`, roomOn(screen)),
      ),
  );
  return labelled(screen, 'dialogue', lastOf(lines, DIALOGUE_LINES));
}

function explanationLines(screen: Screen, { reason, drawing, replay = [] }: Explanation): string[] {
  const room = roomOn(screen);
  const drawn = drawing ? visibleLines(drawing).map((line) => keepStart(line, room)) : [];
  return [
    ...labelled(screen, 'why', reason ? folded(reason, room) : []),
    ...labelled(screen, 'drawn', drawn),
    ...labelled(screen, 'replay', replayLines(screen, replay, room)),
  ];
}

/** Breaks at spaces. `paragraph` does it better, but needs a library that a plain run must not load. */
function folded(text: string, columns: number): string[] {
  const piece = new RegExp(`\\S.{0,${Math.max(0, columns - 1)}}(?= |$)|\\S+`, 'g');
  return visibleLines(text).flatMap((line) => line.match(piece) ?? []);
}

function lastOf(lines: readonly string[], count: number): readonly string[] {
  return lines.length > count ? ['…', ...lines.slice(-count)] : lines;
}

function labelled({ paint }: Screen, label: string, lines: readonly string[]): string[] {
  return lines.map(
    (line, index) => INDENT + paint.dim((index === 0 ? label : '').padEnd(LABEL_COLUMNS)) + line,
  );
}

function roomOn({ columns }: Screen): number {
  return columns - INDENT.length - LABEL_COLUMNS;
}
