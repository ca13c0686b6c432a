import type { AddReport } from '../../contracts/add-report.ts';
import { solve } from '../../engine/answers.ts';
import { checkOutput, standardOf } from '../../engine/check.ts';
import type { Job } from '../../engine/job.ts';
import { judgeCase } from '../../engine/judge-case.ts';
import { builtProgram } from '../../engine/problem-programs.ts';
import type { Check } from '../../model/check.ts';
import type { Data } from '../../model/data.ts';
import { JudgeError, UsageError } from '../../model/errors.ts';
import type { Case, Solution } from '../../model/problem.ts';
import type { SplitLine } from '../../model/result.ts';

export interface Answer {
  readonly data: Data;
  readonly from: NonNullable<AddReport['answerFrom']>;
}

/** The given answer, tried against the reference; else the reference's own; else none. */
export async function settleAnswer(
  job: Job,
  input: Data,
  given: Data | undefined,
  force: boolean,
): Promise<Answer | undefined> {
  const { reference, interactor } = job.problem;
  if (!reference) return given && { data: given, from: 'given' };
  job.settings.emit({ type: 'progress', label: 'Running the reference' });
  if (!given && !interactor) return { data: await checkedAnswer(job, reference, input), from: 'reference' };
  const objection =
    given && !interactor
      ? await objectionToAnswer(job, reference, input, given)
      : await objectionInDialogue(job, reference, caseOf(input, given));
  if (objection && !force)
    throw new UsageError(`${objection}\nThe case was not saved. --force saves it anyway.`);
  if (objection) job.settings.emit({ type: 'notice', message: objection });
  return given && { data: given, from: objection ? 'given' : 'confirmed' };
}

/**
 * Undefined if each of the two passes with the other as the answer. Both ways count: a checker may hardly
 * look at the answer, or refuse one that an output beats.
 */
export async function differenceFrom(
  job: Job,
  input: Data,
  given: Data,
  other: Data,
  otherLabel: string,
): Promise<string | undefined> {
  const asOutput = await check(job, input, { output: given, answer: other });
  const found =
    asOutput.verdict === 'AC' ? await check(job, input, { output: other, answer: given }) : asOutput;
  if (found.verdict === 'AC') return undefined;
  const row = (label: string, line: SplitLine | null): string =>
    `  ${label.padEnd(11)}${line ? line.before + line.after : '(ends here)'}`;
  const { difference } = asOutput;
  const rows = difference ? [row('yours', difference.received), row(otherLabel, difference.expected)] : [];
  return [`  ${found.message ?? 'the checker rejects it'}`, ...rows].join('\n');
}

/** An answer that the checker itself rejects would fail every solution. */
async function checkedAnswer(job: Job, reference: Solution, input: Data): Promise<Data> {
  const answer = await solve(job, reference, input);
  const { verdict, message } = await check(job, input, { output: answer, answer });
  if (verdict === 'AC') return answer;
  throw new JudgeError(`the reference's own answer to this input gets ${verdict}: ${message}`);
}

async function objectionToAnswer(
  job: Job,
  reference: Solution,
  input: Data,
  given: Data,
): Promise<string | undefined> {
  try {
    const difference = await differenceFrom(
      job,
      input,
      given,
      await solve(job, reference, input),
      'reference',
    );
    return difference && `The reference disagrees with your answer.\n${difference}`;
  } catch (error) {
    if (error instanceof JudgeError) return `Your answer cannot be confirmed: ${error.message}`;
    throw error;
  }
}

/** An interactive problem has no output to keep, but the reference can still show that the case can be passed. */
async function objectionInDialogue(
  job: Job,
  reference: Solution,
  testCase: Case,
): Promise<string | undefined> {
  const program = await builtProgram(job, reference.source, 'solution');
  const { verdict, message } = await judgeCase(job, { program, testCase, isReference: true });
  return verdict === 'AC' ? undefined : `The reference gets ${verdict} on this case: ${message}`;
}

function check(job: Job, input: Data, { output, answer }: Record<'output' | 'answer', Data>): Promise<Check> {
  return checkOutput(job, standardOf(job, caseOf(input, answer), input, answer), output);
}

function caseOf(input: Data, answer: Data | undefined): Case {
  return { name: 'added', origin: 'added', sample: false, input, answer };
}
