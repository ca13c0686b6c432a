import type {
  MutantDiff,
  StrengthFinding,
  StrengthReport,
  Survivor,
} from '../../contracts/strength-report.ts';
import { countOf, formatMs } from '../../model/units.ts';
import { visible } from '../visible.ts';
import { paragraph } from './paragraph.ts';
import type { Screen } from './screen.ts';
import { keepEnd, keepStart } from './width.ts';

const INDENT = '    ';
const MOST_LISTED_APART = 10;
const SURVIVOR_HEADINGS: Readonly<Record<Survivor['status'], string>> = {
  wrong: 'Wrong, as stress shows, and yet passing every case',
  'not-stressed': 'Passing every case, and not stressed for lack of time or of a generator',
  'perhaps-equivalent': 'Perhaps equivalent: neither the cases nor stress tell these from the original',
};

/** The findings, each run of them followed by the command that they share, and then the totals. */
export function strengthLines(screen: Screen, strength: StrengthReport): string[] {
  const { paint } = screen;
  const { findings, mutants, savedCases } = strength;
  const isReported = findings.some(({ mutant }) => mutant?.status === 'not-stressed');
  return [
    ...runsOf(findings).flatMap((run) => findingLines(screen, run)),
    ...(isReported ? [] : apartLines(screen, mutants.survivors, 'not-stressed')),
    ...apartLines(screen, mutants.survivors, 'perhaps-equivalent'),
    ...savedCases.flatMap(({ name, savedTo, kills }) =>
      paragraph(screen, `Saved ${name} in ${savedTo}. It kills ${countOf(kills, 'mutant')}.`, '  + '),
    ),
    ...totalsOf(strength).flatMap((total) => paragraph(screen, total, '  · ').map((line) => paint.dim(line))),
  ];
}

/** Findings with the same code and command go together. */
function runsOf(findings: readonly StrengthFinding[]): StrengthFinding[][] {
  const runs = new Map<string, StrengthFinding[]>();
  for (const finding of findings) {
    const key = `${finding.code} ${finding.command}`;
    runs.set(key, [...(runs.get(key) ?? []), finding]);
  }
  return [...runs.values()];
}

function findingLines(screen: Screen, run: readonly StrengthFinding[]): string[] {
  const { paint } = screen;
  const [{ command, mutant }] = run;
  const advice = (text: string): string[] =>
    paragraph(screen, text, '  ! ').map((line) => paint.yellow(line));
  const lines = mutant
    ? [
        ...advice(`${SURVIVOR_HEADINGS[mutant.status]}: ${countOf(run.length, 'mutant')}.`),
        ...run.flatMap((finding) => (finding.mutant ? diffLines(screen, finding.mutant) : [])),
      ]
    : run.flatMap(({ message }) => advice(message));
  return [...lines, `${INDENT}Mend:  ${visible(command)}`];
}

/** Survivors that are no findings. */
function apartLines(screen: Screen, survivors: readonly Survivor[], status: Survivor['status']): string[] {
  const listed = survivors.filter((survivor) => survivor.status === status);
  if (listed.length === 0) return [];
  const unshown = listed.length - MOST_LISTED_APART;
  return [
    ...paragraph(screen, `${SURVIVOR_HEADINGS[status]}:`, '  · '),
    ...listed.slice(0, MOST_LISTED_APART).flatMap((mutant) => diffLines(screen, mutant)),
    ...(unshown > 0 ? [screen.paint.dim(`${INDENT}… and ${unshown} more (--json has them all)`)] : []),
  ];
}

/** A line that is too long for the screen is cut round the change. */
function diffLines({ paint, columns }: Screen, { file, line, before, after }: MutantDiff): string[] {
  const room = columns - INDENT.length - 2;
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const fitsWhole = Math.max(before.length, after.length) <= room;
  const start = keepEnd(
    visible(before.slice(0, same)),
    fitsWhole ? room : Math.max(room >> 1, room - (before.length - same) - 4),
  );
  const shown = (text: string): string => keepStart(start + visible(text.slice(same)), room);
  return [
    INDENT + paint.dim(`${visible(file)}:${line}`),
    INDENT + paint.red(`- ${shown(before)}`),
    INDENT + paint.green(`+ ${shown(after)}`),
  ];
}

function totalsOf({ mutants: { total, killed, timedOut, survivors }, timeLimit }: StrengthReport): string[] {
  const equivalent = survivors.filter(({ status }) => status === 'perhaps-equivalent').length;
  const fixed = survivors.filter(({ killedBy }) => killedBy).length;
  const alive = survivors.length - equivalent - fixed;
  const counts = [
    `${killed} killed${timedOut > 0 ? ` (${timedOut} by their time)` : ''}`,
    fixed > 0 && `${fixed} more by the new cases`,
    alive > 0 && `${alive} alive`,
    equivalent > 0 && `${equivalent} perhaps equivalent`,
  ];
  const totals = total > 0 ? [`${countOf(total, 'mutant')}: ${counts.filter(Boolean).join(', ')}.`] : [];
  if (!timeLimit) return totals;
  const { limitMs, suggestedMs, slowestAccepted: accepted, fastestTooSlow: slow } = timeLimit;
  const slowTime = slow?.cpuMs === null ? 'far more than the limit' : formatMs(slow?.cpuMs ?? 0);
  const times = `${accepted.name} takes ${formatMs(accepted.cpuMs)}${slow ? `, and ${slow.name} ${slowTime}` : ''}`;
  return [
    ...totals,
    `The time limit is ${formatMs(limitMs)}, and ${formatMs(suggestedMs)} is suggested: ${times}.`,
  ];
}
