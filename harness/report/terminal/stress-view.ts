import type {
  Counterexample,
  StressEnding,
  StressEvent,
  StressReport,
} from '../../contracts/stress-report.ts';
import { countOf, formatBytes, formatMs } from '../../model/units.ts';
import { OUTCOME_NAMES } from '../../model/verdict.ts';
import { visible } from '../visible.ts';
import type { CommandLine } from './command-line.ts';
import { detailLines } from './detail.ts';
import { paintOutcome, type Screen } from './screen.ts';
import { showStatus } from './status.ts';
import { compilerLines, titleLine } from './verdict.ts';

export interface StressViewOptions {
  /** The problem as the user named it. */
  readonly problem: string;
  readonly commandLine: CommandLine;
  /** The flags, other than the seed, that decided which inputs were tried and how they were answered. */
  readonly flags: readonly string[];
}

const INPUT_LINES = 30;

const WHY_IT_STOPPED: Partial<Record<StressEnding, string>> = {
  runs: 'To try more, give a larger --runs.',
  time: 'It stopped when its time was up. To try more, give --runs.',
  exhausted: 'It stopped because the generator only repeats itself.',
};

export function stressView(screen: Screen): (event: StressEvent) => void {
  return (event) => {
    if (event.type === 'start') {
      const { solution, against, seed } = event.info;
      const rival = against === null ? 'the interactor' : visible(against);
      const heading = `${screen.paint.bold(visible(solution))} against ${rival} · seed ${seed}`;
      screen.print(titleLine(screen, event.info), heading, '');
    } else if (event.type === 'found') {
      const { verdict, run, size, bytes } = event.first;
      const mark = paintOutcome(screen, verdict, verdict.padEnd(3));
      screen.print(`  ${mark} on input ${run}, at size ${size} (${formatBytes(bytes)})`);
    } else showStatus(screen, event);
  };
}

export function stressSummaryLines(
  screen: Screen,
  report: StressReport,
  options: StressViewOptions,
): string[] {
  const { paint } = screen;
  const { counterexample, ending, message, runs, sizes, searchMs, generatorMaxSize } = report;
  if (counterexample) return counterexampleLines(screen, report, counterexample, options);
  if (message !== null) return [...compilerLines(screen, message), '', paint.bold.red(OUTCOME_NAMES.CE)];
  const range = sizes && (sizes.min < sizes.max ? `sizes ${sizes.min} to ${sizes.max}` : `size ${sizes.min}`);
  const facts = [`${countOf(runs, 'input')} passed`, range, formatMs(searchMs)].filter(Boolean).join(' · ');
  const head =
    ending === 'interrupted' ? paint.bold.yellow('Interrupted') : paint.bold.green('No failure found');
  const why = WHY_IT_STOPPED[ending];
  const isShort = why !== undefined && sizes !== null && sizes.max < generatorMaxSize;
  return [
    `${head}   ${facts}`,
    ...(why ? [paint.dim(why)] : []),
    ...(isShort ? [paint.dim(`The generator goes up to size ${generatorMaxSize}: see --max-size.`)] : []),
  ];
}

function counterexampleLines(
  screen: Screen,
  { argument, seed }: StressReport,
  found: Counterexample,
  { problem, commandLine, flags }: StressViewOptions,
): string[] {
  const { verdict, result, subcases, size, shrinkRuns, savedTo, caseName, isNew } = found;
  const facts = [
    subcases !== null && countOf(subcases, 'sub-case'),
    size !== null && `size ${size}`,
    formatBytes(result.detail?.input?.bytes ?? 0),
  ].filter(Boolean);
  const name = screen.paint.bold(paintOutcome(screen, verdict, OUTCOME_NAMES[verdict]));
  const place = `${isNew ? 'saved as' : 'this is already'} case ${caseName} in ${savedTo}`;
  const cure = verdict === 'TLE' ? ' A lower --time-limit makes it quicker.' : '';
  return [
    `      after ${countOf(shrinkRuns, 'run')} of shrinking: ${facts.join(' · ')}`,
    ...(found.isShrinkingComplete ? [] : [screen.paint.yellow(`      Shrinking was cut short.${cure}`)]),
    '',
    ...detailLines(screen, result, INPUT_LINES),
    '',
    `${name}   ${savedTo === null ? 'not saved' : visible(place)}`,
    ...(caseName === null ? [] : [`Again:  ${commandLine(problem, argument, '--case', caseName)}`]),
    `Replay: ${commandLine('stress', problem, argument, ...flags, '--seed', `${seed}`)}`,
  ];
}
