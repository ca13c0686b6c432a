// A format says where the sub-cases of an input are, but not how many lines of output each one has.
import type { Data } from '../../../model/data.ts';
import type { SubcaseLayout } from '../../../model/problem.ts';
import { ONE_LINE } from '../../../model/subcases.ts';
import { readAll } from '../../../platform/data.ts';
import type { Evaluation } from '../../pool.ts';
import type { PartRunner } from './part-runner.ts';
import { shortestFailingRun } from './search.ts';

/**
 * The layout with one line for each sub-case, if the answer has just that many. Undefined if it has fewer: then the
 * rounds are no sub-cases, but a list such as that of n points.
 */
export function fittedToAnswer(
  layout: SubcaseLayout,
  count: number,
  answer: Data | undefined,
): SubcaseLayout | undefined {
  if (layout.outputLines.kind !== 'unknown' || !answer) return layout;
  const lines = lineCountOf(readAll(answer));
  if (lines < count) return undefined;
  return lines === count ? { ...layout, outputLines: ONE_LINE } : layout;
}

/** The first sub-case by whose end the program has written the line that is wrong. */
export async function partThatWrites(
  run: PartRunner,
  count: number,
  { check, answer, output }: Evaluation,
): Promise<number | undefined> {
  if (!check?.at || !answer) return undefined;
  const line =
    'outputLine' in check.at
      ? check.at.outputLine
      : lineCountOf(readAll(answer).subarray(0, check.at.answerOffset + 1));
  if (line > lineCountOf(readAll(output))) return undefined;
  const reaches = async (end: number): Promise<boolean> =>
    lineCountOf(readAll((await run({ first: 0, end, isChecked: false })).output)) >= line;
  return (await shortestFailingRun(0, count, reaches)) - 1;
}

function lineCountOf(text: Buffer): number {
  return text.toString('latin1').trimEnd().split('\n').length;
}
