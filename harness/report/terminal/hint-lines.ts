import type { CaseResult } from '../../model/result.ts';
import { visible } from '../visible.ts';
import type { CommandLine } from './command-line.ts';
import type { Screen } from './screen.ts';

/** Each kind of hint among a solution's results, once, with the flag and the lines for problem.yaml that act on it. */
export function hintLines(
  { paint }: Screen,
  settingsFile: string,
  results: readonly CaseResult[],
  again: CommandLine,
): string[] {
  const hinted = results.flatMap(({ name, hints = [] }) => hints.map((hint) => ({ name, ...hint })));
  const firsts = hinted.filter(
    ({ code }, place) => hinted.findIndex((other) => other.code === code) === place,
  );
  return firsts.flatMap(({ name, message, flags, settings }) => [
    `${paint.yellow('Hint:')} ${visible(`${name}: ${message}`)}`,
    ...(flags ? [`  If the problem allows that:  ${again(...flags)}`] : []),
    ...(settings
      ? [`  ${flags ? 'For good' : 'If the problem asks for that'}, add to ${visible(settingsFile)}:`]
      : []),
    ...(settings ?? []).map((line) => `    ${visible(line)}`),
  ]);
}
