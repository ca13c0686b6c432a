import { parse } from 'node:path';
import type { Expectation } from '../../../model/problem.ts';
import { maxScoreOf } from '../../../model/scoring.ts';
import type { Verdict } from '../../../model/verdict.ts';
import type { Notify } from '../../draft.ts';
import { uniqueNamer } from '../../writing/names.ts';
import { withComment } from '../../writing/variants.ts';
import { asciiName, type ExportedFile, type OutgoingProblem } from '../outgoing.ts';

/** The format knows no PE, MLE or OLE. Its names for results are DOMjudge's too. */
const LABELS: Readonly<Partial<Record<Verdict, string>>> = {
  AC: 'accepted',
  WA: 'wrong_answer',
  PE: 'wrong_answer',
  OLE: 'wrong_answer',
  TLE: 'time_limit_exceeded',
  RE: 'run_time_error',
  MLE: 'run_time_error',
};

export function submissionFiles(
  { problem, submissions, checkers }: OutgoingProblem,
  notify: Notify,
): ExportedFile[] {
  const unique = uniqueNamer();
  if (!submissions.some(({ expectation }) => !expectation || expectation.verdicts.join() === 'AC')) {
    notify('It has no accepted submission, and Kattis requires one.');
  }
  return submissions.flatMap(({ name, expectation, files, single }) => {
    const labels = labelsOf(expectation, maxScoreOf(problem));
    if (labels.length === 0 || (checkers.length === 0 && expectation?.verdicts.join() === 'PE')) {
      notify(`Not carried: ${name}, as the format has no label for what it declares.`);
      return [];
    }
    const folder = `submissions/${labels.length === 1 ? labels[0] : 'mixed'}`;
    const stem = asciiName(parse(name).name) || 'submission';
    const labelled = (path: string, data: Buffer): Buffer =>
      labels.length === 1
        ? data
        : withComment(path, data, `@EXPECTED_RESULTS@: ${labels.join(', ').toUpperCase()}`);
    if (single)
      return {
        path: unique(`${folder}/${stem}${parse(single.path).ext}`),
        content: labelled(single.path, single.data),
      };
    const own = unique(`${folder}/${stem}`, '');
    return files.map(({ path, data }, index) => ({
      path: `${own}/${path}`,
      content: index === 0 ? labelled(path, data) : data,
    }));
  });
}

/** There, a submission that earns some of the points counts as accepted. */
function labelsOf(
  { verdicts, score }: Expectation = { verdicts: ['AC'] },
  maxScore: number | null,
): string[] {
  if (score && maxScore !== null && score.min >= maxScore) return ['accepted'];
  if (score && maxScore !== null && score.max > 0) return ['partially_accepted'];
  return [...new Set(verdicts.flatMap((verdict) => LABELS[verdict] ?? []))];
}
